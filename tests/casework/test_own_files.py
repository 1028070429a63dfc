import json
from pathlib import Path

import pytest
import yaml

from fqg_gen import UsageError
from fqg_gen.blueprint.casework.passages import passages, uncovered
from fqg_gen.challenge.params import own_params
from fqg_gen.env.arguments import Mistake, checked, schema_of
from fqg_gen.env.calculator import calculate
from fqg_gen.sources.own_agent import read_agent
from tests.casework import agent
from tests.samples import run

TOOLS = agent.tools()


def renamed(key):
    return [
        {"name": t["name"], "description": t["description"], key: t["input_schema"]} for t in TOOLS
    ]


FORMS = {
    "chat": [{"type": "function", "function": t | {"strict": True}} for t in renamed("parameters")],
    "responses": [{"type": "function"} | tool for tool in renamed("parameters")],
    "anthropic": TOOLS,
    "mcp": {"tools": renamed("inputSchema")},
    "json-rpc": {"jsonrpc": "2.0", "id": 1, "result": {"tools": renamed("inputSchema")}},
    "request": {"model": "m", "tools": TOOLS},
}


def read(content):
    Path("tools").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_agent(Path("tools"), None)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
def test_every_form_gives_the_same_tools(form, dump):
    assert read(dump(FORMS[form])).tools == TOOLS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_give_the_same(encoding):
    clean = read_agent(*map(Path, agent.save()[1::2]))
    for path, text in (("t", json.dumps(TOOLS, indent="\t")), ("p", agent.POLICY + "\n\n")):
        Path(path).write_text(text, encoding=encoding, newline="\r\n")
    assert read_agent(Path("t"), Path("p")) == clean
    assert clean.policy == agent.POLICY


def test_yaml_keeps_words_that_it_would_take_for_booleans():
    text = "- name: t\n  input_schema: {properties: {a: {enum: [yes, no, 2026-01-01]}}}"
    assert read(text).tools[0]["input_schema"]["properties"]["a"]["enum"] == [
        "yes",
        "no",
        "2026-01-01",
    ]


def test_a_tool_that_its_provider_runs_is_named_and_left_out():
    found = read(json.dumps([*TOOLS, {"type": "web_search_20250305", "name": "web_search"}]))
    assert found.tools == TOOLS
    assert "'web_search' is left out" in found.notes[0]


def one(**fields):
    return json.dumps([{"name": "t"} | fields])


def doubling(levels):
    defs = {
        f"d{n}": {"properties": {key: {"$ref": f"#/$defs/d{n + 1}"} for key in "ab"}}
        for n in range(levels)
    }
    return {"$defs": defs | {f"d{levels}": {}}, "$ref": "#/$defs/d0"}


BROKEN_TOOLS = {
    "empty": (" \n", "is empty"),
    "no tools": ("[]", "defines no function"),
    "cut off": (json.dumps(TOOLS, indent=1)[:300], "not valid JSON"),
    "prose": ("Be kind to people.", "neither a list nor a mapping"),
    "no name": ('{"model": "m"}', "has no name"),
    "twice": (json.dumps(TOOLS * 2), "twice"),
    "too many": (json.dumps([{"name": f"t{n}"} for n in range(61)]), "the limit is 60"),
    "long": (one(description="word " * 20_000), "over 80,000 characters"),
    "huge": (" " * 2_000_001, "larger than the limit"),
    "deep": ("[" * 100_000, "nests too deep"),
    "NaN": ('[{"name": "t", "parameters": {"default": NaN}}]', "NaN"),
    "ours": (one(name="submit"), "adds a tool of that name"),
    "dotted": (one(name="crm.find"), "only names of up to 64"),
    "remote": (one(parameters={"$ref": "https://example.com/s"}), "does not hold"),
    "python type": (one(parameters={"properties": {"a": {"type": "str"}}}), "does not know"),
    "text bound": (one(parameters={"properties": {"a": {"minimum": "0"}}}), "must be a number"),
    "no properties": (one(parameters={"a": {"type": "string"}}), "under `properties`"),
    "doubling": (one(parameters=doubling(9)), "too large"),
}
BROKEN_POLICIES = {
    "empty": (b"", "is empty"),
    "short": (b"# Policy\n\nBe kind.", "too short"),
    "long": (b"Refuse it. " * 6000, "the limit is 60,000"),
    "tools": (json.dumps(TOOLS).encode(), "This is JSON"),
    "word": (b"PK\x03\x04\x14\x00", "UTF-8"),
    "latin": (agent.POLICY.replace("euros", "\u20ac").encode("cp1252"), "Save it as UTF-8"),
}


@pytest.mark.parametrize("name", BROKEN_TOOLS)
def test_a_broken_tools_file_is_named_with_the_cause(name):
    content, words = BROKEN_TOOLS[name]
    with pytest.raises(UsageError, match=f"^tools.*{words}"):
        read(content)


@pytest.mark.parametrize("name", BROKEN_POLICIES)
def test_a_broken_policy_costs_nothing(server, name):
    content, words = BROKEN_POLICIES[name]
    flags = agent.save()
    Path("policy.md").write_bytes(content)
    result = run("new", *flags, "--base-url", server.url, "--model", "m")
    assert (result.exit_code, server.requests) == (2, [])
    assert "policy.md" in result.stderr
    assert words in result.stderr


PYDANTIC = {
    "$defs": {
        "Seat": {"enum": ["aisle", "window"], "title": "Seat", "type": "string"},
        "Rider": {
            "properties": {
                "name": {"type": "string", "minLength": 1},
                "seat": {"allOf": [{"$ref": "#/$defs/Seat"}], "default": "aisle"},
                "with": {"anyOf": [{"$ref": "#/$defs/Rider"}, {"type": "null"}], "default": None},
            },
            "required": ["name"],
            "type": "object",
        },
    },
    "properties": {
        "riders": {"items": {"$ref": "#/$defs/Rider"}, "type": "array", "minItems": 1},
        "code": {"anyOf": [{"type": "string", "pattern": "^(a+)+$"}, {"type": "null"}]},
        "ref": {"type": ["string", "integer"]},
        "extra": {"type": "object", "additionalProperties": True},
    },
    "required": ["riders", "code"],
}


def test_a_schema_from_pydantic_is_followed():
    params = own_params(PYDANTIC, [])
    given = {"riders": [{"name": "Ann", "with": {"name": "Bo"}}], "ref": 7, "extra": {"k": [1]}}
    riders = [given["riders"][0] | {"seat": "aisle"}]
    assert checked("t", given, params) == given | {"riders": riders, "code": None}
    assert "$ref" not in json.dumps(schema_of(params))


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ({"riders": []}, "minItems: 1"),
        ({"riders": [{"name": "Ann", "seat": "roof"}]}, "one of"),
        ({"riders": [{"name": "Ann"}], "code": "a" * 5000 + "!"}, "pattern"),
    ],
)
def test_a_call_that_breaks_the_schema_is_a_mistake(args, words):
    with pytest.raises(Mistake, match=words):
        checked("t", args, own_params(PYDANTIC, []))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(("0.1 + 0.2", 0.3), (" (18900 + 1512)\n- 795", 19617), ("-7 / 2", -3.5)),
        *(("1 / 0", None), ("9 ** 9 ** 9", None), ("len('a')", None), ("", None), ("()", None)),
        *(("...", None), ("(" * 240 + "1" + ")" * 240, None), (None, None)),
    ],
)
def test_the_calculator_does_arithmetic_and_nothing_else(text, value):
    assert calculate(text) == value


def test_passages_are_sentences_items_and_rows():
    text = (
        "# Title\n\nRETURNS\nIt costs $7.95, e.g. for a tent. Ask\nfirst! These apply:\n"
        "1. Hats.\n- coats\n\n| State | Allowed |\n|---|---|\n| open | all |\n"
    )
    assert passages(text) == [
        *("It costs $7.95, e.g. for a tent.", "Ask first!", "These apply:", "Hats.", "coats"),
        *("| State | Allowed |", "| open | all |"),
    ]


def test_a_quote_of_one_clause_does_not_cover_its_sentence():
    quotes = ["refuse if anyone is waiting", "Refer the loan if the tool is damaged"]
    left = list(uncovered(agent.POLICY, quotes))
    assert any("anyone is waiting" in passage for passage in left)
    assert not any("damaged" in passage for passage in left)
