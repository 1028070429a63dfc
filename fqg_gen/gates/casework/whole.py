"""The gates of casework as the verifier runs them, and those that judge the file as a whole."""

from functools import partial

from fqg_gen.challenge.casework import Casework, Page
from fqg_gen.challenge.model import CasesCheck
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.english import counted
from fqg_gen.env import desk
from fqg_gen.env.judge import Judge, casework_of, judge_calls
from fqg_gen.env.mentions import bare_words, fold, stands_in
from fqg_gen.env.tools import params_of
from fqg_gen.gates import deterministic, replay, schema, sql
from fqg_gen.gates.casework import cases
from fqg_gen.gates.casework.names import dangling, topics_of
from fqg_gen.gates.casework.trial import Trial
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport

_SHORTEST_TELLING_KEY = 5


def _schema(subject: Subject, report: GateReport) -> None:
    schema.check(subject, report)
    challenge = subject.challenge
    if challenge.casework is None or not challenge.criteria(CasesCheck):
        report.reject("Casework needs the field `casework` and a `cases` criterion.", ("kind",))
        return
    work, topics = challenge.casework, topics_of(subject.tools.get(desk.ASK))
    for p, procedure in enumerate(work.procedures):
        for problem in dangling(procedure, subject.tools, topics, ("casework", "procedures", p)):
            report.reject(problem.message, problem.where)
    names = [procedure.name for procedure in work.procedures]
    for c, case in enumerate(work.cases):
        if case.procedure not in names:
            message = f"There is no procedure {case.procedure}. {suggest(case.procedure, names)}"
            report.reject(message, ("casework", "cases", c, "procedure"))
        if case.follows != (c > 0 and not work.is_queue) or (case.plea and work.is_queue):
            message = "Either every case but the first follows, or they are a queue with no plea."
            report.reject(message, ("casework", "cases", c))


def _replay(subject: Subject, report: GateReport) -> None:
    """A failure is laid at its case, so that the compiler can put another in that place."""
    replay.check(subject, report)
    if not report.findings or not subject.judged:
        return
    misses = judge_calls(subject.challenge, subject.judged[0].again().attempts()).misses
    if not any(misses):
        return
    report.findings.clear()
    unseen = {
        w[2]: message for gate, message, w in _trial(subject).objections if gate == "observable"
    }
    for at, miss in enumerate(misses):
        if miss:
            plain = f"The reference path fails case {at + 1}: {miss.detail}. Mend its calls."
            report.reject(unseen.get(at, plain), ("casework", "cases", at))


def _interface(subject: Subject, report: GateReport) -> None:
    """That a world's challenges all show the same is checked on the world."""
    challenge, work = subject.challenge, casework_of(subject.challenge)
    shown = " ".join([work.handbook, *(tool.description or "" for tool in challenge.tools)])
    decide = params_of(subject.tools[desk.DECIDE]) if desk.DECIDE in subject.tools else {}
    offered = {word for param in decide.values() for word in param.enum or ()}
    offered |= set(topics_of(subject.tools.get(desk.ASK)))
    needed = {topic for case in work.cases for topic in case.answers}
    for procedure in work.procedures:
        recorded = {name for name, outcome in procedure.outcomes.items() if not outcome.calls}
        needed |= recorded | {r.reason or "" for r in procedure.rules if r.decision in recorded}
    for word in sorted(needed - offered - {""}):
        message = f"No built-in tool offers {brief(word)}, so its lists give outcomes away. Add it."
        report.reject(message, ("tools",))
    for key in (str(key) for case in work.cases for key in case.keys):
        if len(key) >= _SHORTEST_TELLING_KEY and key in shown and stands_in(key, shown):
            message = f"The handbook or a tool names {brief(key)}, which is one case's. Remove it."
            report.reject(message, ("casework", "handbook"))
    if not work.is_queue and challenge.prompt.strip() != work.cases[0].opening.strip():
        report.reject("The prompt is not the case's opening. Make them equal.", ("prompt",))
    report.summary = "the lists hold every decision, reason and topic, and nothing names a case"


def _cued(subject: Subject, report: GateReport) -> None:
    work = casework_of(subject.challenge)
    reached = _reached(work)
    text = " ".join([work.handbook, *(page.text for page in reached)])

    def stands(sentence: str, quotes: list[str]) -> bool:
        if quotes:
            return all(bare_words(quote) in bare_words(text) for quote in quotes)
        return fold(sentence) in fold(text)

    for p, procedure in enumerate(work.procedures):
        sentences = {"its summary": (procedure.summary, procedure.quotes)}
        sentences |= {f"the rule {r.id}": (r.text, r.quotes) for r in procedure.all_rules}
        for what in (what for what, said in sentences.items() if not stands(*said)):
            report.reject(
                f"In {procedure.name}, {what} stands neither in the handbook nor in a document "
                "that anything points to. Put the same sentence there.",
                ("casework", "procedures", p),
            )
    documents = f", or in {counted(len(reached), 'document')} that it leads to"
    report.summary = "every rule stands in the handbook" + documents * bool(work.documents)


def _reached(work: Casework) -> list[Page]:
    """The documents whose title the handbook gives, and those whose ids these give in turn."""
    reached = [page for page in work.documents if f'"{page.title}"' in work.handbook]
    for page in reached:
        reached += [p for p in work.documents if p.id in page.text and p not in reached]
    return reached


def _wording(subject: Subject, report: GateReport) -> None:
    if casework_of(subject.challenge).proofread:
        report.summary = "on sample cases, a model reached the outcomes from the sentences alone"
    else:
        report.status = "not applicable"
        report.summary = "not done for these rules: run `fqg-gen proofread` on their world"


def _trial(subject: Subject) -> Trial:
    if subject.trial is None:
        subject.trial = Trial(Judge(subject.challenge), subject.judged[0].moves, cases.CHECKS)
        tried = ("earned", "rules", "shortcuts")
        subject.verdict.wrong_plays = sum(subject.trial.counts[name] for name in tried)
    return subject.trial


def _on_cases(gate: str, subject: Subject, report: GateReport) -> None:
    trial = _trial(subject)
    for _, message, where in (found for found in trial.objections if found[0] == gate):
        report.reject(message, where)
    counts = trial.counts
    report.summary = {
        "grounded": f"every key and text among {counted(counts['values'], 'value')} is shown first",
        "observable": f"the reference path tells the case from {counted(counts['twins'], 'twin')}",
        "earned": f"{counted(counts['earned'], 'right outcome')} with no look at the facts: no pay",
        "rules": f"{counted(counts['rules'], 'play')} that ignore a rule: all lose",
        "shortcuts": f"{counted(counts['shortcuts'], 'shortcut')} to a wrong outcome: all lose",
        "equal": f"{counted(counts['equal'], 'other right play')}: none fails",
    }[gate]


GATES = {
    "schema": _schema,
    "sql": sql.check,
    "replay": _replay,
    "deterministic": deterministic.check,
    "interface": _interface,
    **{gate: partial(_on_cases, gate) for gate in cases.CHECKS},
    "cued": _cued,
    "wording": _wording,
}
