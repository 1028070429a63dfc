"""The examples of docs/gates.md do what the page says."""

import re
from pathlib import Path

import pytest

from fqg_gen import verify_file
from fqg_gen.gates.run import GATES
from tests.samples import ROOT, edited

PAGE = (ROOT / "docs" / "gates.md").read_text(encoding="utf-8")


@pytest.fixture
def sound():
    path = Path("sound.yaml")
    path.write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1], encoding="utf-8")
    return path


def test_the_example_passes_whatever_its_wording_means(sound):
    assert verify_file(sound).ok
    assert verify_file(edited(sound, ("latest", "oldest"))).ok


@pytest.mark.parametrize("gate", GATES)
def test_each_gate_fails_as_shown(sound, gate):
    diff, quoted = re.search(rf"## {gate}\n.*?```diff\n(.*?)```\n> (.*?)\n", PAGE, re.S).groups()
    old, new = ("\n".join(x[1:] for x in diff.splitlines() if x[0] == sign) for sign in "-+")
    findings = verify_file(edited(sound, (old, new))).findings
    assert any(f.gate == gate and quoted in f.message for f in findings), findings
