"use strict";

// The address is the page's whole state: #ID&q=WORDS&FACET=VALUE&path=NAME&step=NUMBER.
// Every action edits it with `go`, and `render` draws whatever it says.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [search, shown, clear, list, pane, notice, details] =
  ["search", "shown", "clear", "list", "window", "notice", "details"].map((id) => document.getElementById(id));
const article = details.parentNode;
const bars = all("[data-facet]");
const facets = [...new Set(bars.map((bar) => bar.dataset.facet))];
const height = parseFloat(getComputedStyle(list).getPropertyValue("--entry"));

let entries, matching, filters; // All entries, those listed, and the filters that chose them.
let wanted; // The entry that the address names, which may still be loading.
let opened, player, step; // What the article shows.
let active = 0; // The row of the list that the keyboard is on.

async function unpack(id) {
  const bytes = atob(document.getElementById(id).textContent);
  const buffer = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) buffer[at] = bytes.charCodeAt(at);
  return new Response(new Response(buffer).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

// The address

const address = () => new URLSearchParams(`id=${location.hash.slice(1)}`);
const hashOf = (state) => `#${String(state).slice("id=".length)}`;

function edited(changes) {
  const state = address();
  for (const [key, values] of Object.entries(changes)) {
    if (key === "id") state.set(key, values);
    else {
      state.delete(key);
      for (const value of [values].flat().filter(Boolean)) state.append(key, value);
    }
  }
  return state;
}

const startOf = (entry) => ({ id: entry?.id ?? "", path: "", step: "" });

function go(changes, { replace = false, typed = false } = {}) {
  const hash = hashOf(edited({ id: wanted?.id ?? "", ...changes }));
  if (hash !== location.hash) history[replace ? "replaceState" : "pushState"]({ typed }, "", hash);
  return render();
}

function narrow(changes, options) {
  filter(edited(changes));
  go(matching.includes(wanted) ? changes : { ...changes, ...startOf(matching[0]) }, options);
}

async function follow() {
  const before = [opened, player, step];
  await render();
  if ([opened, player, step].every((now, index) => now === before[index]) && !notice.textContent) return;
  if (address().get("id")) reveal(address().has("step") && !notice.textContent ? turn() : article);
}

// Drawing

async function render() {
  const state = address();
  const id = state.get("id");
  if (search.value !== (state.get("q") ?? "")) search.value = state.get("q") ?? "";
  filter(state);
  const entry = (wanted = id ? entries.find((entry) => entry.id === id) : matching[0]);
  if (entry !== opened) {
    article.setAttribute("aria-busy", true);
    const [lines, chunk] = entry ? await unpack(`chunk${entry.chunk}`) : [];
    if (entry !== wanted) return;
    // The writer has escaped every text in it, and the page's policy runs no script but this one.
    details.innerHTML = entry ? chunk[entry.place].map((line) => lines[line]).join("\n") : "";
    opened = entry;
    activate(Math.max(matching.indexOf(entry), 0));
  }
  const noun = document.body.dataset.noun;
  if (entry) notice.textContent = play(address().get("path"), address().get("step"));
  else notice.textContent = id ? `No ${noun} in this report has the id "${id}".` : `No ${noun} matches.`;
  article.setAttribute("aria-busy", false);
}

function filter(state) {
  const terms = (state.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = facets.map((facet) => [facet, state.getAll(facet)]).filter(([, values]) => values.length);
  const asked = JSON.stringify([terms, chosen]);
  if (asked === filters) return;
  filters = asked;
  matching = entries.filter(
    (entry) =>
      chosen.every(([facet, values]) => entry.facets[facet].some((value) => values.includes(value))) &&
      terms.every((term) => entry.words.includes(term)),
  );
  const counts = new Map(facets.map((facet) => [facet, new Map()]));
  for (const [facet, count] of counts) {
    for (const entry of matching) for (const value of entry.facets[facet]) count.set(value, (count.get(value) ?? 0) + 1);
  }
  for (const bar of bars) {
    const { facet, value, most } = bar.dataset;
    bar.setAttribute("aria-pressed", state.getAll(facet).includes(value));
    if (!most) continue; // Its figures are those of the whole.
    const count = counts.get(facet).get(value) ?? 0;
    bar.style.setProperty("--shown", count / most);
    bar.querySelector(".count").textContent = count;
  }
  shown.textContent = `${matching.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")} shown`;
  clear.hidden = !terms.length && !chosen.length;
  pane.style.height = `${matching.length * height}px`;
  activate(Math.max(matching.indexOf(opened), 0));
}

function activate(index) {
  active = Math.max(Math.min(index, matching.length - 1), 0);
  const inSight = Math.min(list.clientHeight, innerHeight - list.getBoundingClientRect().top);
  list.scrollTop = Math.min(Math.max(list.scrollTop, (active + 1) * height - inSight), active * height);
  list.setAttribute("aria-activedescendant", `row${active}`);
  drawList();
}

// Only the rows in sight exist, with a few on either side.
function drawList() {
  const first = Math.max(Math.floor(list.scrollTop / height) - 5, 0);
  const rows = matching.slice(first, first + Math.ceil(innerHeight / height) + 10).map((entry, offset) => {
    const index = first + offset;
    const row = (entry.element ??= Object.assign(document.createElement("a"), { innerHTML: entry.row, entry }));
    Object.assign(row, { id: `row${index}`, href: hashOf(edited(startOf(entry))), tabIndex: -1, role: "option" });
    Object.assign(row, { ariaSelected: entry === opened, ariaPosInSet: index + 1, ariaSetSize: matching.length });
    row.classList.toggle("active", index === active);
    row.style.top = `${index * height}px`;
    return row;
  });
  // A row that is taken out and put back would lose a click that has begun on it.
  if (rows.length !== pane.children.length || rows.some((row, index) => row !== pane.children[index])) {
    pane.replaceChildren(...rows);
  }
}

// Shows a path at a step, and says what the entry lacks of them.
function play(path, number) {
  const tabs = all("[data-path]", details);
  const found = tabs.findIndex((tab) => tab.dataset.path === path);
  const index = Math.max(found, 0);
  const players = all(".player", details);
  players.forEach((other, at) => (other.hidden = at !== index));
  tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", at === index));
  player = players[index];
  const turns = player ? all(".turn", player) : [];
  const known = /^\d+$/.test(number) && number - 1 in turns;
  step = known ? Number(number) : 1;
  turns.forEach((turn, at) => turn.setAttribute("aria-current", at + 1 === step));
  if (player) markCalls(turns.length);
  if (path && found < 0) return `It has no path "${path}".`;
  return number && !known ? `It has no step ${number}.` : "";
}

function markCalls(last) {
  const sources = new Set();
  for (const arc of all("path", player)) {
    if (arc.classList.toggle("lit", Number(arc.dataset.to) === step)) {
      sources.add(Number(arc.dataset.from));
      arc.parentNode.append(arc); // SVG draws the last on top.
    }
  }
  all(".call", player).forEach((call, at) => call.classList.toggle("source", sources.has(at)));
  for (const call of all("[data-step]", player)) {
    call.setAttribute("aria-current", Number(call.dataset.step) === step);
    call.tabIndex = Number(call.dataset.step) === step ? 0 : -1;
  }
  for (const button of all("[data-move]", player)) {
    button.setAttribute("aria-disabled", step === (button.dataset.move < 0 ? 1 : last));
  }
}

const turn = () => player?.querySelector('.turn[aria-current="true"]');

function reveal(element) {
  const top = element?.getBoundingClientRect().top;
  if (top < 0 || top > innerHeight * 0.7) element.scrollIntoView();
}

// Actions

async function open(entry) {
  await go(startOf(entry));
  reveal(article);
}

async function goToStep(number) {
  if (!player || !(number - 1 in all(".turn", player))) return;
  await go({ step: String(number) }, { replace: true });
  if (document.activeElement.matches("[data-step]")) {
    player.querySelector(`[data-step="${step}"]`).focus({ preventScroll: true });
  }
  reveal(turn());
}

// A chart is one stop for Tab, and the arrow keys move within it.
function rove(chart, button) {
  for (const other of all("button", chart)) other.tabIndex = other === button ? 0 : -1;
}

function click(event) {
  const row = event.target.closest("#window a");
  const button = event.target.closest("button");
  const { facet, value, path, move, step: number } = button?.dataset ?? {};
  if (row && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    list.focus({ preventScroll: true });
    open(row.entry);
  } else if (facet) {
    const values = address().getAll(facet);
    rove(button.parentNode, button);
    narrow({ [facet]: values.includes(value) ? values.filter((other) => other !== value) : [...values, value] });
  } else if (button === clear) {
    list.focus({ preventScroll: true });
    narrow(Object.fromEntries(["q", ...facets].map((key) => [key, ""])));
  } else if (path) go({ path, step: "" });
  else if (move) goToStep(step + Number(move));
  else if (number) goToStep(Number(number));
}

// What a key does where the focus is. Nothing leaves it to the browser.
function actionOf({ key, target }) {
  const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (target === search) return (down > 0 || key === "Enter") && (() => list.focus());
  if (key === "/") return () => search.focus();
  if (target.matches("[data-facet]")) {
    const buttons = all("button:enabled", target.parentNode);
    const next = buttons[buttons.indexOf(target) + (across ?? down)] ?? target;
    return (across ?? down) && (() => (rove(target.parentNode, next), next.focus()));
  }
  if (target === list && matching.length) {
    const page = Math.floor(list.clientHeight / height);
    const jump = down ?? { PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[key];
    if (jump) return () => (activate(active + jump), pane.querySelector(".active").scrollIntoView({ block: "nearest" }));
    if (key === "Enter") return () => open(matching[active]);
  }
  const move = target.matches("[data-step]") ? (across ?? down) : across;
  return move && !target.closest(".rows") && (() => goToStep(step + move));
}

function press(event) {
  const modified = event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && event.key !== "/");
  const action = !modified && actionOf(event);
  if (action) {
    event.preventDefault();
    action();
  }
}

async function start() {
  entries = (await unpack("index")).map(([id, facets, words, row, chunk, place]) => ({ id, facets, words, row, chunk, place }));
  for (const chart of new Set(bars.map((bar) => bar.parentNode))) rove(chart, chart.querySelector(":enabled"));
  document.addEventListener("click", click);
  document.addEventListener("keydown", press);
  // One search is one entry of the history, however many keys it takes.
  search.addEventListener("input", () => narrow({ q: search.value }, { replace: history.state?.typed, typed: true }));
  list.addEventListener("scroll", drawList);
  addEventListener("resize", drawList);
  addEventListener("hashchange", follow);
  await follow();
}

history.scrollRestoration = "manual";
start().catch((error) => (notice.textContent = `This browser cannot open the report, or the file is damaged: ${error}`));
