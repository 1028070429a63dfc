"""Gate `optimal`: no cheaper set of reads leads to the same writes and answer."""

from collections import Counter
from collections.abc import Iterator

from fqg_gen.challenge.model import Step
from fqg_gen.challenge.problems import brief
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.play import Play, spell
from fqg_gen.gates.reads import Reads
from fqg_gen.gates.search import Action, Search
from fqg_gen.gates.subject import Played, Subject
from fqg_gen.gates.verdict import GateReport


def check(subject: Subject, report: GateReport) -> None:
    if any(tool.builtin and tool.name == "run_sql" for tool in subject.challenge.tools):
        report.status = "not applicable"
        report.summary = "with run_sql on offer, the cheapest play cannot be decided"
        return
    exhaustive, tried = True, 0
    for played in subject.judged:
        if any(need.origin is None for need in played.needs):
            report.status = "not applicable"
            report.summary = "a path that is not grounded cannot be compared with others"
            continue
        reads = Reads(subject, played)
        exhaustive &= _search(subject, played, reads, report) and reads.complete
        tried = max(tried, len(reads.others))
    if not report.findings and report.status != "not applicable":
        subject.verdict.optimality = "proved" if exhaustive else "bounded"
        report.summary = (
            f"proved: no set of the {tried} possible reads is cheaper"
            if exhaustive
            else "no step can be dropped; the wider search stopped at its bound"
        )


def _search(subject: Subject, played: Played, reads: Reads, report: GateReport) -> bool:
    """Object to the cheapest play found, and say whether the search was exhaustive."""
    challenge, score = subject.challenge, played.grade.score
    cheapest: list[Play] = []

    def accept(plan: list[Action]) -> bool:
        steps = [action.step for action in plan]
        # An agent meets `min_steps` by repeating the cheapest call that it can.
        idle = [a for a in (*plan, *reads.others) if a not in reads.fixed and a.stages]
        idle = [a for a in idle if not a.needs or a in plan]
        if idle:
            filler = min(idle, key=lambda action: action.cost).step
            steps[-1:-1] = [filler] * min(challenge.limits.min_steps - len(steps) + 1, 200)
        play = Play(challenge, (step.model_copy(update={"reasoning": "Needed."}) for step in steps))
        result = play.grade()
        cheaper = play.cost < (cheapest[-1].cost if cheapest else played.cost)
        if cheaper and result.solved and result.score >= score - 1e-9:
            cheapest.append(play)
        return play in cheapest

    search = Search(reads.fixed, accept)
    for dropped in reads.declared:
        search.attempt([read for read in reads.declared if read is not dropped])
    listed = {(read.call, stage) for read in reads.others for stage in read.stages}
    unlisted = [read for read in reads.declared if (read.call, *read.stages) not in listed]
    search.run([*unlisted, *reads.others], sum(read.cost for read in reads.declared))
    if cheapest:
        _object(played, cheapest[-1], report)
    return search.exhaustive


def _object(played: Played, play: Play, report: GateReport) -> None:
    steps = [move.step for move in play.moves]
    spare = Counter(map(spell, played.path.steps)) - Counter(map(spell, steps))
    kept = set(map(spell, steps))
    dropped = ", ".join(f"repeating {call}" if call in kept else call for call in spare)
    used = {step.tool for step in played.path.steps}
    new = tuple(dict.fromkeys(step.tool for step in steps if step.tool not in used))
    remedy = (
        f"Remove {' and '.join(new)}, narrow what it returns, or take this as the path."
        if new
        else "Remove what is not needed, or keep earlier results from giving its values away. "
        "If a read is a rule of the world, name it in the depends_on of the tool that needs it."
    )
    report.reject(
        f"The {played.path.type} path costs {played.cost:g}, but this play costs "
        f"{play.cost:g} and scores as well: {_route(steps)}. It does without "
        f"{dropped}.{''.join(_anchors(played, play))} {remedy}",
        played.where(next(i for i, step in enumerate(played.path.steps) if spell(step) in spare)),
        new,
    )


def _anchors(played: Played, play: Play) -> Iterator[str]:
    """How the cheaper play tells one row from the others, where it has no pick to go by."""
    sought = {need.value for need in played.needs if need.origin in ("result", "computed")}
    known = [value for move in play.moves[:-1] for value in move.step.args.values()]
    for move in play.moves:
        cells = [cell for row in move.result.rows for cell in set(row.values())]
        for row in move.result.rows if len(move.rows) > 1 else ():
            own = [cell for cell in row.values() if cell is not None and cells.count(cell) == 1]
            stated = [cell for cell in own if stands_in(cell, play.challenge.prompt)]
            anchor = next(iter(stated or [cell for cell in own if cell in known]), None)
            if anchor is not None and (sought - {anchor}).intersection(row.values()):
                yield f" Only one row of {move.step.tool} holds {brief(anchor, 60)}."
                break


def _route(steps: list[Step]) -> str:
    return " -> ".join(map(spell, steps))
