"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [search, shown, clear, list, details] = ["search", "shown", "clear", "list", "details"].map(
  (id) => document.getElementById(id),
);
const bars = all("[data-facet]");
const rows = [...list.children].map((item) => ({
  item,
  facets: { ...item.dataset },
  words: item.dataset.words.toLowerCase(),
}));
let opened, player, step;

const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

function filter() {
  const chosen = new Map();
  for (const { dataset } of bars.filter(isPressed)) {
    chosen.set(dataset.facet, [...(chosen.get(dataset.facet) ?? []), dataset.value]);
  }
  const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = rows.filter((row) => {
    row.item.hidden = !(
      terms.every((term) => row.words.includes(term)) &&
      [...chosen].every(([facet, values]) => values.includes(row.facets[facet]))
    );
    return !row.item.hidden;
  });
  for (const bar of bars) {
    const { facet, value, most } = bar.dataset;
    const count = matching.filter((row) => row.facets[facet] === value).length;
    bar.style.setProperty("--shown", count / most);
    bar.querySelector(".count").textContent = count;
  }
  shown.textContent = `${matching.length} of ${rows.length} shown`;
  clear.hidden = !terms.length && !chosen.size;
  details.hidden = !matching.length;
  if (matching.length && !matching.includes(opened)) open(matching[0]);
}

function open(row) {
  opened?.item.removeAttribute("aria-current");
  opened = row;
  row.item.setAttribute("aria-current", "true");
  details.replaceChildren(row.item.querySelector("template").content.cloneNode(true));
  play(0);
}

function play(index) {
  const players = all(".player", details);
  players.forEach((other, at) => (other.hidden = at !== index));
  all("[data-path]", details).forEach((tab, at) => tab.setAttribute("aria-pressed", at === index));
  player = players[index];
  go(1);
}

function go(number) {
  const turns = player ? all(".turn", player) : [];
  if (number < 1 || number > turns.length) return;
  step = number;
  turns.forEach((turn, at) => (turn.hidden = at + 1 !== step));
  const sources = new Set();
  for (const arc of all("path", player)) {
    if (arc.classList.toggle("lit", Number(arc.dataset.to) === step)) {
      sources.add(Number(arc.dataset.from));
      arc.parentNode.append(arc); // SVG draws the last on top.
    }
  }
  all(".call", player).forEach((call, at) => {
    call.classList.toggle("source", sources.has(at));
    call.setAttribute("aria-current", at === step);
  });
  const [back, next] = all("[data-move]", player);
  back.disabled = step === 1;
  next.disabled = step === turns.length;
}

const linked = () => rows[Number(location.hash.slice(1)) - 1];

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { facet, path, move, step: number } = button?.dataset ?? {};
  if (facet) {
    button.setAttribute("aria-pressed", !isPressed(button));
    filter();
  } else if (button === clear) {
    search.value = "";
    bars.forEach((bar) => bar.setAttribute("aria-pressed", false));
    filter();
  } else if (path) play(Number(path));
  else if (move) go(step + Number(move));
  else if (number) go(Number(number));
  else if (target.closest("#list a")) {
    open(rows.find((row) => row.item.contains(target)));
    const { top } = details.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.6) details.scrollIntoView();
  }
});
document.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move && event.target !== search && !event.altKey && !event.metaKey) go(step + move);
});
search.addEventListener("input", filter);
addEventListener("hashchange", () => linked() && open(linked()));

open(linked() ?? rows[0]);
filter();
list.scrollTop = opened.item.offsetTop;
