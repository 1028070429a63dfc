"""All that is shown of one challenge file, in the terminal, in Markdown or in HTML."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.env import allowance
from fqg_gen.env.database import SQLError
from fqg_gen.gates.run import limited_for, verify, with_lines
from fqg_gen.gates.verdict import Verdict
from fqg_gen.review.cases import CaseNote, case_notes
from fqg_gen.review.replay import Replay, replay
from fqg_gen.review.verdicts import failure

_MAX_PATHS = 6


@dataclass(frozen=True)
class Card:
    name: str
    verdict: Verdict
    challenge: Challenge | None = None
    """None if the file cannot be read as one."""
    replays: list[Replay] = field(default_factory=list)
    """The optimal path comes first. Empty if the challenge is too broken to play."""
    cases: list[CaseNote] = field(default_factory=list)


def make_card(name: str, content: bytes | None = None) -> Card:
    """The card of a file. It never raises: what is wrong is in the verdict."""
    try:
        return _card(Document(name, content))
    except Exception as error:
        return Card(name, failure(error))


def card_if_challenge(path: Path) -> Card | None:
    """None for a blueprint or another file of ours that is no challenge."""
    try:
        document = Document(path)
        return _card(document) if document.file_type == "challenge" else None
    except Exception as error:
        return Card(str(path), failure(error))


def _card(document: Document) -> Card:
    challenge, replays, cases = read_challenge(document), [], list[CaseNote]()
    # One allowance for both, so that a file which has used it up is not played again.
    with limited_for(challenge):
        verdict = with_lines(verify(challenge), document)
        if verdict.gates["sql"].status == "passed":
            with suppress(allowance.TooMuchWork, SQLError):
                for path in sorted(challenge.paths, key=lambda p: p.type != "optimal")[:_MAX_PATHS]:
                    replays.append(replay(challenge, path))
                cases += case_notes(challenge) if challenge.casework else ()
    return Card(document.name, verdict, challenge, replays, cases)
