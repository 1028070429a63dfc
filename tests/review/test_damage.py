"""Seeded damage of every type of file gives findings with lines, and never a traceback."""

import json
import random
import re
from pathlib import Path

import pytest

from fqg_gen.pack.model import EXAMPLE
from tests.samples import FREIGHT, REFUND, SEEDS, blueprint, run

JUNK = [
    *[b"null", b"[]", b"{}", b"-1", b"0", b"1e99", b".nan", b"9" * 25, b"true", b'""', b"*a"],
    *[b'"\\0"', b"!!binary x", b"\xff", b"\x00", b"\t", b"'", b"[[1]]", b"submit", "é".encode()],
]


def damaged(content, rng):
    lines = content.split(b"\n")
    at = rng.randrange(len(lines))
    match rng.randrange(8):
        case 0:
            return content[: rng.randrange(len(content))]
        case 1:
            del lines[at]
        case 2:
            lines.insert(at, rng.choice(lines))
        case _:
            words = list(re.finditer(rb"[\w.]+", content))
            word = rng.choice(words)
            other = rng.choice([rng.choice(JUNK), rng.choice(words)[0]])
            return content[: word.start()] + other + content[word.end() :]
    return b"\n".join(lines)


def originals():
    return {
        **{path.stem: path.read_bytes() for path in (REFUND, SEEDS, FREIGHT)},
        "blueprint": blueprint().to_yaml().encode(),
        "pack": EXAMPLE.encode(),
    }


@pytest.mark.parametrize("name", originals())
def test_damage_gives_findings(name):
    rng, original = random.Random(name), originals()[name]
    Path("original.yaml").write_bytes(original)
    rejected = 0
    for _ in range(5 if name == "blueprint" else 12):
        content = damaged(original, rng)
        Path("damaged.yaml").write_bytes(content)
        [record] = json.loads(run("check", "damaged.yaml", "--json").stdout)
        assert record["ok"] == (not record["findings"])
        for finding in record["findings"]:
            assert 1 <= finding["line"] <= content.count(b"\n") + 2
        comment = run("diff", "original.yaml", "damaged.yaml", "--format", "markdown").stdout
        assert "which is a bug" not in f"{record}{comment}", content
        rejected += not record["ok"]
    assert rejected
