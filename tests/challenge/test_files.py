import random
from pathlib import Path

import pytest
import yaml

from fqg_gen import InvalidFile, load
from fqg_gen.challenge.writer import to_yaml
from tests.samples import CASES, DEPOSIT, REFUND, changed, edited

AWKWARD = [
    *["NO", "y", "007", "1e3", "1_000", "12:30", "2025-06-05", "null", "~", "=", "<<", "*a", ""],
    *["a: b", "a #b", "- a", " a", "a ", "a\n", "a\n\n", "\na", "a \nb", "a\tb", "a\r\nb", "---"],
    *["Søvik", "東京", "🙂", "\x85", "\u2028", "\x00", "\x1b[31m", '"', "'", "\\", "{a}", "a, b"],
    "word " * 40 + "end",
]


@pytest.mark.parametrize("path", sorted(CASES.glob("sound/*")), ids=lambda path: path.stem)
def test_saving_is_lossless_and_stable(path):
    challenge = load(path)
    challenge.save("once.yaml")
    assert load("once.yaml") == challenge
    assert load("once.yaml").to_yaml() == Path("once.yaml").read_text(encoding="utf-8")


def test_written_text_has_sql_in_blocks_and_no_anchors():
    challenge = load(REFUND)
    challenge.paths[1].steps[0] = challenge.paths[0].steps[0]
    text = challenge.to_yaml()
    assert "seed_sql: |\n  CREATE TABLE customers" in text
    assert "    sql: |-\n      SELECT id AS customer_id" in text
    assert not any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text))


def test_any_text_survives_our_reader_and_a_stock_one():
    rng = random.Random(1)
    challenge = load(REFUND)
    for text in AWKWARD + ["".join(rng.choices(AWKWARD, k=3)) for _ in range(20)]:
        data = {"a": text, "sql": [text], "b": [{text[:50]: [text, 1e-07, 1e22, -0.5]}]}
        assert yaml.safe_load(to_yaml(data)) == data
        challenge.prompt = text or "x"
        challenge.rubric[0].expect = [[text]]
        challenge.save("text.yaml")
        assert load("text.yaml") == challenge


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_marks_and_crlf_give_the_clean_result(encoding):
    text = DEPOSIT.read_text(encoding="utf-8").replace("\n", "\r\n")
    Path("saved.yml").write_bytes(text.encode(encoding))
    assert load("saved.yml") == load(DEPOSIT)


@pytest.mark.parametrize("word", ["NO", "007", "1.10", "2025-06-05", "2024-13-45", "12:30", "true"])
def test_an_unquoted_word_is_text_where_text_is_meant(word):
    challenge = changed(
        REFUND,
        ("Refund a damaged order", word),
        ("{email: mira.holt@example.com}", f"{{email: {word}}}"),
    )
    assert challenge.title == challenge.paths[0].steps[0].args["email"] == word


def test_capitals_yes_and_anchors_give_the_clean_result():
    assert changed(
        REFUND,
        ("complexity: medium", "complexity: Medium"),
        ("free: true", "free: yes"),
        ("email: {type: string}", "email: &text {type: string}"),
        ("{type: string, enum", "{<<: *text, enum"),
    ) == load(REFUND)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("noise_ratio:", "noise_raito:", 86, "Did you mean 'noise_ratio'?"),
        ("cost: 2", "cost: cheap", 60, "tools[3].cost must be a number"),
        ("cost: 2", "cost: -1", 60, "minimum"),
        ("format: 1", "format: 3", 1, "Upgrade"),
        ("check: answer", "check: anwser", 123, "Did you mean 'answer'?"),
        ("weight: 0.25, ", "", 123, "lacks the field 'weight'"),
        ("{max: placed_on}", "{maximum: placed_on}", 94, "Did you mean 'max'?"),
        ("domain: enterprise", "domain: !!python/name:os.system x", 6, "tag"),
        ("domain: enterprise", "domain: a: b", 6, "not valid YAML"),
        ("domain: enterprise", "domain: a\ndomain: b", 7, "repeated"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, words):
    with pytest.raises(InvalidFile) as caught:
        load(edited(REFUND, (old, new)))
    assert any(p.line == line and words in p.message for p in caught.value.problems), caught.value


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "mapping"),
        (b"- 1", "mapping"),
        (b"title: caf\xe9", "UTF-8"),
        (b"a: &a [*a]", "nest"),
        (b"a: " + b"[" * 100 + b"]" * 100, "nest"),
        (b"a: " + b"x" * 2_000_000, "larger"),
        (
            b"a0: &a0 [x]\n"
            + b"".join(b"a%d: &a%d [%s]\n" % (i + 1, i + 1, b"*a%d, " % i * 9) for i in range(12)),
            "aliases",
        ),
    ],
    ids=["empty", "list", "latin-1", "cycle", "deep", "large", "aliases"],
)
def test_a_file_that_is_no_challenge_is_refused(content, words):
    Path("bad.yaml").write_bytes(content)
    with pytest.raises(InvalidFile, match=words):
        load("bad.yaml")
