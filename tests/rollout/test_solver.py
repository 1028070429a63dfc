from collections import Counter
from pathlib import Path

import pytest

from fqg_gen import compile_blueprint, load, load_blueprint, load_pack
from tests.loopback import Server, error, tool_calls
from tests.players import calls_of
from tests.samples import STARTERS, draft, run


@pytest.fixture
def solver(server):
    """Always solves case 1, never case 2, and every other case in every other play."""
    family = load_blueprint(next(path for path in STARTERS if "library-book" in path.name))
    family.family = "sample"
    family.save("sample.yaml")
    cases = {c.prompt.strip(): c for c in (compile_blueprint(family, case=n) for n in (3, 2, 1))}
    seen = Counter()

    def respond(request):
        challenge = cases[request.body["messages"][1]["content"]]
        seen[challenge.id] += 1
        solves = {1: True, 2: False}.get(challenge.provenance.case, seen[challenge.id] % 2)
        return tool_calls(
            *calls_of(challenge, challenge.path("optimal" if solves else "instructive"))
        )

    server.respond_with(respond)
    return ["--solver-base-url", server.url]


def new(*flags):
    return run("new", "--blueprint", "sample.yaml", "--seed", 0, "--out", "out", *flags)


def build(*flags, level="blueprints: [sample.yaml], count: 1"):
    text = f"type: pack\nformat: 1\ntier: t\nsolver: m\nlevels:\n  - {{{level}}}\n"
    Path("pack.yaml").write_text(text)
    return run("pack", "build", "--jobs", 1, *flags)


def test_new_keeps_the_band_and_flags_a_repeated_other_outcome(solver):
    result = new("--solver", "m", "--solver-trials", 2, *solver)
    assert result.exit_code == 0
    assert load_pack("out").ids == ["sample-s0-c3"]
    assert "sample-s0-c1: solved in 2 of 2 plays, too easy." in result.stderr
    assert "Flagged sample-s0-c2: 2 of 2 plays reached the same other outcome" in result.stderr
    [flagged] = Path(".fqg-gen/flagged").glob("*/challenge.yaml")
    assert load(flagged).id == "sample-s0-c2"


def test_new_gives_up_on_a_band_that_nothing_falls_in(solver):
    result = new("--solver", "optimal", "--solver-trials", 2)
    assert result.exit_code == 1 and "10 were too easy and 0 too hard" in result.stderr


def test_an_endpoint_failure_does_not_make_a_challenge_hard(solver, server):
    server.respond_with(lambda request: error(503, "busy"))
    result = new("--solver", "m", "--pass-rate", 0, 0.5, *solver)
    assert result.exit_code == 1 and "could not measure sample-s0-c1" in result.stderr
    assert not list(Path().glob("out/*.yaml"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--pass-rate", 0, 1], "need --solver"),
        (["--solver", "m", "--pass-rate", 0.8, 0.2], "from low to high"),
        (["--solver", "m", "--solver-trials", 1], "can come of 1 plays"),
    ],
)
def test_wrong_flags_are_named(solver, flags, cause):
    result = new(*flags)
    assert result.exit_code == 2 and cause in result.stderr


def test_the_authors_key_stays_away_from_the_solver_and_one_cost_limit_holds(server, monkeypatch):
    monkeypatch.setenv("FQG_GEN_API_KEY", "the-authors-key")
    monkeypatch.setenv("FQG_GEN_PRICES", "1,0,10")
    server.script(draft())
    with Server() as other:
        other.respond_with(lambda request: tool_calls(("no_such_tool", {})))
        result = run(
            *("new", "A scenario", "--base-url", server.url, "--model", "a", "--max-cost", 0.0008),
            *("--solver", "m", "--solver-base-url", other.url),
            *("--solver-trials", 1, "--pass-rate", 0, 1),
        )
    assert "Reached --max-cost" in result.stderr
    assert ["authorization" in request.headers for request in other.requests] == [False, False]


def test_a_pack_keeps_the_band_and_is_rebuilt_with_no_model(solver, server):
    assert build(*solver).exit_code == 0
    assert load_pack(".").ids == ["sample-s0-c3"]
    manifest = Path("manifest.json").read_text()
    assert manifest.count('"passed"') == 3 and "the same other outcome" in manifest

    server.requests.clear()
    Path("level1/sample-s0-c3.yaml").unlink()
    assert build("--cache", "empty", *solver).exit_code == 0
    assert build("--check").exit_code == 0
    assert Path("manifest.json").read_text() == manifest
    assert build("--offline", "--set", "pass_rate=[1, 1]").exit_code == 0
    assert load_pack(".").ids == ["sample-s0-c1"]
    assert not server.requests


def test_a_changed_challenge_needs_measuring_again(solver):
    build(*solver)
    changed = ("--set", "limits.max_rows=40")
    assert "sample-s0-c3: not measured by its solver" in build("--check", *changed).stdout
    result = build("--offline", *changed)
    assert result.exit_code == 2 and "has yet to measure sample-s0-c3" in result.stderr


def test_a_pack_stops_writing_families_for_a_band_that_nothing_falls_in(server):
    server.respond_with(lambda request: draft())
    flags = ("--base-url", server.url, "--model", "a", "--solver", "random", "--max-failures", 1)
    result = build(*flags, level="scenarios: [One], count: 1, per_family: 1")
    assert result.exit_code == 1 and "keeps only a pass_rate of 0.2 to 0.8" in result.stderr
    assert len(server.requests) == 1
