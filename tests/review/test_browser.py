"""The HTML page in real browsers. `.ci/install-browser` installs them."""

from dataclasses import replace
from pathlib import Path

import pytest

from fqg_gen import load
from fqg_gen.review.card import make_card
from fqg_gen.review.report import draw, write_page
from tests.review.pages import ATTACK, save_evaluation, save_pack, starter
from tests.samples import FREIGHT, REFUND, run

pytestmark = pytest.mark.extra
Keys = pytest.importorskip("selenium.webdriver").Keys

PHONE = (390, 700)
REFUND_ID, FREIGHT_ID = load(REFUND).id, load(FREIGHT).id
TITLE, STEP = "article h2", '.turn[aria-current="true"] h4'


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    from tests.review.browser import started

    with started(request.param) as running:
        yield running


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    save_pack(folder / "pack")
    starter("overseas-weekly-revenue-zero").save(folder / "pack/level2/revenue.yaml")
    save_evaluation(folder / "eval")
    for name in ("pack", "eval"):
        run("report", folder / name, "--out", folder / f"{name}.html")
    card = draw(make_card(str(REFUND)))
    many = (
        replace(card.entry, id=f"c{n}", name=f"c{n}", details=f"<h2>{n}</h2>{'x' * n}")
        for n in range(3000)
    )
    write_page(Path("many"), (card._replace(entry=entry) for entry in many), folder / "many.html")
    return folder


def step_of(browser):
    return int(browser.texts(STEP)[0].split(".")[0])


def test_the_address_holds_what_is_shown_and_history_retraces_it(browser, pages):
    browser.open(pages / "pack.html")
    browser.click("#list a", 3)
    assert browser.address == f"#{FREIGHT_ID}"
    browser.press("/", "refund")
    browser.click('[data-value="ok"]')
    browser.click('[data-path="minimal"]')
    browser.press(Keys.RIGHT, Keys.RIGHT)
    link = f"#{REFUND_ID}&q=refund&verdict=ok&path=minimal&step=3"
    assert browser.address == link
    browser.travel(-3)
    assert browser.texts(TITLE) == [load(FREIGHT).title]
    assert browser.texts("#shown") == ["5 of 5 shown"]
    browser.travel(-1)
    assert browser.texts(TITLE) == [ATTACK]
    browser.travel(4)
    assert (browser.address, step_of(browser)) == (link, 3)

    browser.open(pages / "pack.html", link)
    assert browser.texts("#list strong") == browser.texts(TITLE) == [load(REFUND).title]
    assert browser.texts('[aria-pressed="true"] .name') == ["ok"]
    assert browser.texts('.tabs [aria-pressed="true"]') == ["minimal 0.90"]
    assert (step_of(browser), browser.run("return search.value")) == (3, "refund")


def test_a_link_to_something_unknown_says_so(browser, pages):
    browser.open(pages / "pack.html", "#12%", PHONE)
    assert browser.texts("#notice") == ['No challenge in this report has the id "12%".']
    assert browser.in_sight("#notice") and not browser.shown(TITLE)
    for address, notice in [
        ("path=best", 'It has no path "best".'),
        ("step=99", "It has no step 99."),
    ]:
        browser.run("location.hash = arguments[0]", f"{REFUND_ID}&{address}")
        browser.until(lambda notice=notice: browser.texts("#notice") == [notice])


def test_hostile_text_stays_text_and_search_finds_a_gate(browser, pages):
    browser.open(pages / "pack.html", size=PHONE)
    browser.press("/", "Grounded")
    assert browser.texts("#list strong") == browser.texts(TITLE) == [ATTACK]
    assert (browser.run("return document.images.length"), browser.overflow) == (0, 0)
    browser.open(pages / "pack.html", browser.address)
    assert browser.texts(TITLE) == [ATTACK]


def test_the_keyboard_reaches_the_charts_the_search_and_the_list(browser, pages):
    browser.open(pages / "pack.html")
    browser.press(Keys.TAB, Keys.TAB, Keys.DOWN, Keys.ENTER)
    assert (browser.texts("#shown"), step_of(browser)) == (["2 of 5 shown"], 1)
    browser.press(Keys.TAB * 5)
    assert browser.has_focus("#search")
    browser.press(Keys.DOWN, Keys.DOWN, Keys.ENTER)
    assert browser.texts(TITLE) == ["Weekly revenue is zero for non-USD sales"]
    browser.press(Keys.TAB * 4, Keys.DOWN)
    assert browser.has_focus('[data-step="2"]') and step_of(browser) == 2


def test_on_a_phone_targets_come_into_sight_and_a_wide_table_scrolls(browser, pages):
    browser.open(pages / "pack.html", f"#{FREIGHT_ID}&step=2", PHONE)
    assert browser.run("return innerWidth") == 390 and browser.in_sight(STEP)
    browser.click("#list a", 4)
    assert browser.in_sight(TITLE)
    browser.run("document.querySelector('.graph').scrollIntoView(false)")
    browser.click('[data-step="3"]')
    assert browser.in_sight(STEP)
    browser.press(Keys.TAB * 3)
    assert browser.has_focus(".rows")
    browser.press(Keys.RIGHT)
    browser.until(lambda: browser.run("return document.activeElement.scrollLeft"))
    assert (step_of(browser), browser.overflow) == (3, 0)


def test_a_long_list_draws_only_what_is_in_sight(browser, pages):
    browser.open(pages / "many.html", "#c2500")
    assert browser.texts(TITLE) == ["2500"] and len(browser.shown("#list a")) < 40
    assert browser.in_sight('[aria-selected="true"][href="#c2500"] strong')
    browser.press("/", Keys.ENTER, Keys.END, Keys.UP)
    assert browser.in_sight(".active strong")
    browser.press(Keys.ENTER)
    assert browser.texts(TITLE) == ["2998"]
    browser.run("document.getElementById('list').scrollTop = 0")
    browser.until(lambda: browser.shown('[href="#c0"]'))


def test_a_group_of_failures_filters_the_plays(browser, pages):
    browser.open(pages / "eval.html")
    browser.click("#list a", 1)
    assert not browser.shown(".sides")
    browser.click('[data-facet="cause"]')
    assert browser.texts("#shown") == ["1 of 2 shown"]
    for selector in (".sides div", ".beside > section"):
        left, right = (element.rect for element in browser.shown(selector))
        assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    browser.click('[data-step="2"]')
    browser.press(Keys.RIGHT)
    browser.open(pages / "eval.html", browser.address, PHONE)
    assert browser.texts("#list .bad") == ["ignored a rule"]
    assert step_of(browser) == 3 and browser.in_sight(STEP)
    assert (browser.run("return document.images.length"), browser.overflow) == (0, 0)
