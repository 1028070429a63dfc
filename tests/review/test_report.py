import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from fqg_gen import load
from tests.samples import FREIGHT, REFUND, run

ATTACK = '"></template></script><img src=x onerror=alert(1)>'


@pytest.fixture
def page():
    hostile = load(REFUND)
    hostile.title = hostile.domain = hostile.prompt = hostile.rubric[0].id = ATTACK
    hostile.id = "../../escaped"
    hostile.save("pack/level1/hostile.yaml")
    load(REFUND).save("pack/level1/refund.yaml")
    load(FREIGHT).save("pack/level2/freight.yaml")
    Path("pack/level1/torn.yaml").write_text("a: [")
    Path("pack/pack.yaml").write_text("type: pack")
    result = run("report", "pack/pack.yaml", "--out", "out/report.html")
    assert (result.exit_code, result.stderr) == (0, "Reported on 4 challenges, 2 rejected.\n")
    return Path("out/report.html").read_text(encoding="utf-8")


def test_the_page_is_whole_and_counts_right(page):
    assert page.startswith("<!doctype html>")
    assert "<img" not in page
    assert not re.search(r"https?:|url\(|<link|<script src", page)
    bars = dict(re.findall(r'class="name">([^<]*)</span>.*"count">(\d+)', page))
    names = ("ok", "rejected", "level 1", "level 2", "medium workflow")
    assert [bars[name] for name in names] == ["2", "2", "3", "1", "2"]


def test_nothing_is_written_for_no_challenge_or_over_one():
    assert run("report", ".").exit_code == 1
    assert run("report", REFUND, "--out", "a.yaml").exit_code == 2
    assert not list(Path().iterdir())


@pytest.mark.extra
@pytest.mark.skipif(not shutil.which("chromium"), reason="Run .ci/install-browser.")
def test_filters_search_and_replay_work_in_chromium(page, tmp_path):
    driver = Path(shutil.copy(Path(__file__).with_name("drive.html"), tmp_path / "out"))
    flags = [
        *("--headless", "--disable-gpu", "--no-first-run", "--allow-file-access-from-files"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        "--host-resolver-rules=MAP * ~NOTFOUND",
        f"--user-data-dir={tmp_path / 'profile'}",
        *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]
    command = ["chromium", *flags, "--dump-dom", driver.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    assert json.loads(unquote(re.search("<pre>(.*)</pre>", dom)[1])) == {
        "first": [ATTACK],
        "elements": 0,
        "overflow": 0,
        "filtered": [load(FREIGHT).title],
        "found": ["1 of 4 shown"],
        "picked": ["70958", "2025-03-18"],
        "changed": ["refunds: added payment_id=88213, amount=19.99, reason='damaged'"],
    }
