"""What `new` and `pack build` share: sources of families, filters, and seeds that do not clash."""

import json
import shutil
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path

import pytest

from fqg_gen import InvalidFile, load_blueprint, load_pack
from fqg_gen.pipeline.output import Output
from tests.loopback import tool_calls
from tests.pack import drafts
from tests.pack.conftest import build, tree, write_blueprints, write_pack
from tests.planner.test_guided import REFUND as SCENARIO
from tests.planner.test_guided import TERMS
from tests.samples import REFUND, blueprint, draft, edited, run
from tests.sources.test_new_from_database import FLAG_A_BUYER, SHOP


@pytest.fixture
def endpoint(server):
    return ["--base-url", server.url, "--model", "m"]


def ids(folder="generated"):
    return sorted(path.stem for path in Path(folder).glob("*.yaml"))


def test_new_asks_for_several_families_at_once_and_keeps_what_one_at_a_time_would(server, endpoint):
    together = threading.Barrier(3)
    server.script(*[lambda r: (together.wait(30), drafts.answer(r))[1]] * 3)
    server.respond_with(drafts.answer)
    command = ["new", "a job", "--complexity", "easy", "--count", 6, "--per-family", 2, *endpoint]
    assert (run(*command).exit_code, len(server.requests)) == (0, 3)
    assert run(*command, "--concurrency", 1, "--out", "slow", "--cache", "other").exit_code == 0
    assert tree("slow") == tree("generated")


def test_a_renamed_copy_is_left_out_within_a_run_and_across_runs(server, endpoint):
    names = count()
    server.respond_with(lambda request: draft(name=f"copy {next(names)}"))
    first = run("new", "move a booking", "--count", 3, *endpoint)
    assert "Left out a family. It has the structure of copy-0" in first.stderr
    second = run("new", "shift a booking", *endpoint)
    assert (first.exit_code, second.exit_code) == (1, 1)
    assert len(load_pack("generated").families) == 1


def test_families_of_a_plain_folder_that_share_a_prompt_share_a_side():
    for number, name in enumerate("abcdef"):
        drafts.blueprint(name, seed=str(number // 2)).save(f"{name}.yaml")
        assert run("new", "--blueprint", f"{name}.yaml", "--seed", 0).exit_code == 0
    pack = load_pack("generated", eval_fraction=0.5)
    train, held_out = ({c.prompt for c in pack.split(side)} for side in ("train", "eval"))
    assert (len(train), len(held_out), train & held_out) == (1, 2, set())


def test_offline_means_no_model_for_the_solver_too(server, endpoint):
    server.respond_with(lambda request: tool_calls(("submit", {})))
    result = run("new", "--offline", "--solver", "m", *endpoint)
    assert (result.exit_code, server.requests) == (2, [])
    assert "--offline calls none" in result.stderr
    write_pack({"blueprints": write_blueprints("one")}, pass_rate=[1, 1])
    build("--offline", "--solver", "optimal")
    assert len(json.loads(Path("pack/manifest.json").read_text())["measurements"]) == 2


@pytest.mark.parametrize("type", ["challenge", "blueprint", "rejected", "chalenge"])
def test_a_challenge_with_a_type_is_reported_and_never_skipped(type):
    edited(REFUND, ("format: 1\n", f"format: 1\ntype: {type}\n"))
    shutil.copy(REFUND, "sound.yaml")
    for result in (run("eval", ".", "--model", "optimal"), run("check", ".")):
        assert result.exit_code == 1
        assert f"its type is '{type}'. A challenge has no `type`." in result.output


def test_an_unknown_kind_is_named():
    Path("b.yaml").write_text(blueprint().to_yaml().replace("kind: workflow", "kind: workflwo"))
    with pytest.raises(InvalidFile, match=r"b.yaml:4: There is no kind 'workflwo'. Did you mean"):
        load_blueprint("b.yaml")


def test_an_interrupted_command_keeps_its_seed_from_others(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    blueprint().save("b.yaml")
    command = ["new", "--blueprint", "b.yaml", "--count", 2]
    with monkeypatch.context() as patch:
        patch.setattr(Output, "_add", interrupt)
        assert run(*command).exit_code == 1
    assert "Seed 1." in run(*command, "--noise-ratio", 0.5).stderr
    again = run(*command)
    assert (again.exit_code, len(ids())) == (0, 4)
    assert "Seed 0." in again.stderr
    assert not list(Path("generated").glob(".seed-*"))


def test_a_seed_that_was_taken_by_name_is_given_up():
    blueprint().save("b.yaml")
    command = ["new", "--blueprint", "b.yaml"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Output, "_add", lambda *arguments: sys.exit(9))
        assert run(*command).exit_code == 9
    assert run(*command, "--seed", 0, "--noise-ratio", 0.5).exit_code == 0
    assert [run(*command).exit_code for _ in range(2)] == [1, 0]


def test_commands_that_run_at_once_each_write_their_own_files():
    blueprint().save("b.yaml")
    command = [sys.executable, "-m", "fqg_gen", "new", "--blueprint", "b.yaml", "--count", "4"]
    flags = [[], [], ["--noise-ratio", "0.5", "--cache", "other"]]
    running = [subprocess.Popen(command + more, stdout=subprocess.PIPE) for more in flags]
    written = [line for process in running for line in process.communicate()[0].splitlines()]
    assert [process.returncode for process in running] == [0, 0, 0]
    assert len(set(written)) == len(ids()) == 12


def test_a_level_is_planned_from_a_database_which_its_lock_then_does_without():
    write_pack({"database": "shop.sql", "count": 4})
    Path("pack/shop.sql").write_text(SHOP)
    assert "No model calls" in build("--dry-run").stdout
    build()
    first = load_pack("pack")
    assert (len(first), "Zyx" in first[0].seed_sql) == (4, True)
    build("--set", "count=6")
    assert set(first.ids) < set(load_pack("pack").ids)
    build("--regenerate", first.families[0])
    assert first.families[0] not in load_pack("pack").families
    write_pack({"database": "shop.sql", "count": 4, "schema_only": True})
    build()
    assert not any(b"Zyx" in text for name, text in tree().items() if name != "shop.sql")
    Path("pack/shop.sql").unlink()
    build("--check")
    assert "There is no file" in build("--set", "count=40", status=2).stderr


def test_a_level_has_a_model_write_over_a_database_or_be_guided(server, endpoint):
    server.respond_with(lambda request: FLAG_A_BUYER if "Zyx" in request.prompt else TERMS)
    write_pack(
        {"database": "shop.sql", "scenarios": ["Flag a buyer"]},
        {"guided": True, "scenarios": [SCENARIO], "count": 4},
    )
    Path("pack/shop.sql").write_text(SHOP)
    assert "16 real rows" in build(*endpoint).stderr
    pack = load_pack("pack")
    assert pack.level(1)[0].prompt == "Flag Zyx Ada."
    assert [c.prompt.startswith(TERMS["reason"]) for c in pack.level(2)] == [True] * 4
    build("--check")


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ({"guided": True}, "pack.yaml:7: Level 1 is refused: guided needs a scenario"),
        ({"schema_only": True}, "dialect and schema_only go with database"),
        ({"database": "x.db", "kind": "incident"}, "makes workflows and casework only"),
        ({"database": "x.db"}, "There is no file"),
    ],
)
def test_what_a_level_cannot_combine_is_refused(level, message):
    write_pack(level)
    assert message in build(status=2).stderr
