"""Gate `leak`: nothing that the agent is shown gives the solution away."""

from collections.abc import Iterator
from typing import NamedTuple

from fqg_gen.challenge.model import AnswerCheck, Challenge, DiagnosisCheck, QueryCheck
from fqg_gen.challenge.problems import Where, brief, dotted
from fqg_gen.env import lexer
from fqg_gen.env.compare import squeeze
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.nesting import all_params
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport


class _Text(NamedTuple):
    text: str
    label: str
    where: Where
    tools: tuple[str, ...] = ()


def check(subject: Subject, report: GateReport) -> None:
    challenge = subject.challenge
    shown = list(_shown(challenge))

    def leaked(what: str, place: _Text, remedy: str) -> None:
        report.reject(f"{what} stands in {place.label}. {remedy}", place.where, place.tools)

    for answer in challenge.criteria(AnswerCheck):
        items = answer.expect if isinstance(answer.expect, list) else [answer.expect]
        places = [[p for p in shown if stands_in(item, p.text)] for item in items]
        if places and all(places):
            remedy = "Reword it, or ask for a value that only the tools can give."
            for place in places[0]:
                leaked(f"The expected answer {brief(answer.expect)}", place, remedy)
    # The agent can read the seed's text cells, where a quote is not doubled.
    seed = _Text(challenge.seed_sql.replace("''", "'"), "the seed", ("seed_sql",))
    for diagnosis in challenge.criteria(DiagnosisCheck):
        for place in (*shown, seed):
            if stands_in(diagnosis.cause, place.text):
                remedy = "Describe what is seen, and leave the cause to the agent."
                leaked(f"The cause's label '{diagnosis.cause}'", place, remedy)
    for query in challenge.criteria(QueryCheck):
        bare = "".join(token.text for token in lexer.tokens(query.reference))
        spellings = {squeeze(s).rstrip(";").replace("''", "'") for s in (query.reference, bare)}
        for place in (*shown, seed):
            text = squeeze(place.text).replace("''", "'")
            if any(spelling in text for spelling in spellings):
                leaked("The reference query", place, "Remove it from there.")
    report.summary = "the solution stands in neither the prompt nor a description"


def _shown(challenge: Challenge) -> Iterator[_Text]:
    yield _Text(challenge.prompt, "the prompt", ("prompt",))
    for index, tool in enumerate(challenge.tools):
        if tool.description:
            label = f"the description of the tool {tool.name}"
            yield _Text(tool.description, label, ("tools", index, "description"), (tool.name,))
        for at, param in all_params(tool.params):
            for key, text in (("description", param.description), ("default", param.default)):
                if text is not None:
                    label = f"the {key} of {tool.name}'s parameter {dotted(at)}"
                    where = ("tools", index, "params", *at, key)
                    yield _Text(str(text), label, where, (tool.name,))
        for number, guard in enumerate(tool.guards):
            label = f"the message of a guard of the tool {tool.name}"
            yield _Text(guard.message, label, ("tools", index, "guards", number), (tool.name,))
