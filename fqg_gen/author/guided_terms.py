"""What a small model is asked about a scenario: a few names, each held to a pattern."""

import re
from dataclasses import dataclass
from typing import Any, Self

from jsonschema import Draft202012Validator

from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.planner.words import identifier
from fqg_gen.challenge.problems import brief
from fqg_gen.challenge.schema import Schema
from fqg_gen.english import plural, singular
from fqg_gen.gates.verdict import Finding

_FILLERS = re.compile(
    r"an?|the|to|of|for|in|on|at|by|and|or|with|from|into|that|this|their|his|her|its|our|my|who"
    r"|is|are|was|has|have|be|been|wants?|needs?|asks?|should|must|after|before|when|all|every"
    r"|each|another|new|how|much|many|what|which|did|does|please|user"
)
_AMOUNTS = "amount balance cost distance fee fine hours price quantity score size total weight"
_WORD = "[a-z]{2,14}"
_MIN_EXAMPLES = 3


def terms_schema(scenario: str) -> Schema:
    """Left free, a small model drifts to near synonyms. So two names must echo the scenario."""
    found = re.findall(r"[a-z]{3,}", scenario.lower())
    stems = list(dict.fromkeys(w[:4] for w in found if not _FILLERS.fullmatch(w)))[:40]
    own = f"({'|'.join(stems)})[a-z]{{0,10}}" if stems and scenario.isascii() else _WORD

    def text(pattern: str) -> Schema:
        return {"type": "string", "pattern": f"^{pattern}$"}

    noun = text(f"{_WORD}( {_WORD})?")
    properties = {
        "verb": text(f"{own}( (in|out|up|down|off|back|over))?"),
        "thing": text(f"({own}( {_WORD})?|{_WORD} {own})"),
        "person": noun,
        "worker": noun,
        "subject": noun,
        "examples": {
            "type": "array",
            "minItems": 4,
            "maxItems": 4,
            "items": text("[A-Z][A-Za-z0-9 ]{1,40}"),
        },
        "amount": {"type": "string", "enum": _AMOUNTS.split()},
        "before": text("(in |on )?[a-z]{3,14}"),
        "after": text("[a-z]{3,14}( (in|out|up|down|off|back|over))?"),
        "reason": text("[A-Z][A-Za-z ,']{10,110}[.]"),
    }
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


@dataclass(frozen=True)
class Terms:
    verb: str
    thing: str
    person: str
    worker: str
    subject: str
    examples: tuple[str, ...]
    amount: str
    before: str
    after: str
    reason: str

    @classmethod
    def from_reply(cls, reply: dict[str, Any], scenario: str) -> Self:
        """Raises `Rejected`. Where a plain word will do for a clash, that saves asking again."""
        errors = list(Draft202012Validator(terms_schema(scenario)).iter_errors(reply))
        if errors:
            messages = (f"{e.json_path}: {brief(e.message, 200)}" for e in errors)
            raise Rejected([Finding("schema", message) for message in messages])
        examples = tuple(
            {name.lower().strip(): name.strip() for name in reply["examples"]}.values()
        )
        if len(examples) < _MIN_EXAMPLES:
            raise fault("The examples repeat each other.", ("examples",), "reply")
        nouns: dict[str, str] = {}
        plain = {"thing": "request", "person": "client", "worker": "agent", "subject": "category"}
        for part, fallback in plain.items():
            options = (_noun(reply[part]), fallback, f"{part} record")
            nouns[part] = next(noun for noun in options if noun and noun not in nouns.values())
        before = reply["before"].strip()
        if before == reply["after"].strip():
            before = "pending" if before != "pending" else "open"
        fields = {key: reply[key].strip() for key in ("verb", "amount", "after", "reason")}
        return cls(**nouns, **fields, examples=examples, before=before)


def table_name(noun: str) -> str:
    return identifier(plural(noun))


def _noun(text: str) -> str:
    """As the planner will read it back from the name of its table."""
    kept = " ".join(w for w in text.split() if w == "user" or not _FILLERS.fullmatch(w))
    return singular(plural(singular(kept))) if kept else ""
