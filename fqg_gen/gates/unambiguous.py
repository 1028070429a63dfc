"""Gate `unambiguous`: it is clear which row is meant, how to round, and in what order to list."""

from dataclasses import replace

from fqg_gen.challenge.model import PAGE, AnswerCheck
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.env.compare import same_rows
from fqg_gen.env.database import Row, SQLError
from fqg_gen.env.episode import shown
from fqg_gen.env.play import Move, Play, pick_columns, picked, spell_pick
from fqg_gen.env.tools import check_args, execute
from fqg_gen.gates.answer_form import check_order, check_rounding
from fqg_gen.gates.computed import compute, steps_named
from fqg_gen.gates.subject import Played, Subject
from fqg_gen.gates.verdict import GateReport


def check(subject: Subject, report: GateReport) -> None:
    ranked = any(check.ordered for check in subject.challenge.criteria(AnswerCheck))
    for played in subject.judged:
        moves = played.moves
        for index, move in enumerate(moves):
            if fault := pick_fault(move):
                report.reject(f"{played.label(index)} {fault}", played.where(index, "pick"))
            elif fault := _page_fault(subject, played, index):
                report.reject(f"{played.label(index)} {fault}", played.where(index))
            for name, sql in move.step.computed.items():
                if other := _by_order(sql, moves[:index], ranked and name == "answer"):
                    report.reject(
                        f"{played.label(index)} computes {name} from whichever row comes first: "
                        f"with the rows reversed, its query gives {brief(other[0])}. Give the "
                        "step that it reads a pick, or select the row in the query.",
                        played.where(index, "computed", name),
                    )
        for need in played.needs:
            if need.origin == "result" and not any(column.settled for column in need.columns):
                source = need.columns[0]
                result = moves[source.step].result
                cells = [row[source.name] for row in moves[source.step].shown]
                cut = " and more that max_rows hides" if result.truncated else ""
                cut = " and more on later pages" if result.next_page else cut
                report.reject(
                    f"{played.label(need.step)} takes {need.name} = {brief(need.value, 80)} from "
                    f"step {source.step + 1} ({moves[source.step].step.tool}), whose column "
                    f"{source.name} holds {brief(cells)}{cut}, and nothing says which is meant. "
                    "Give that step a pick that the prompt supports, or make it return one row.",
                    played.where(source.step),
                )
    check_rounding(subject, report)
    check_order(subject, report)
    picks = sum(step.pick is not None for step in subject.judged[0].path.steps)
    report.summary = (
        f"{'the pick selects' if picks == 1 else f'each of {picks} picks selects'} exactly one row"
        if picks
        else "no value is one among several"
    )


def _page_fault(subject: Subject, played: Played, index: int) -> str:
    """Whether pages that the path does not read could change what it does."""
    moves, challenge = played.moves, subject.challenge
    step, result = moves[index].step, moves[index].result
    for name, sql in step.computed.items():
        for at in (at for at in steps_named(sql) if at < index):
            if moves[at].result.next_page and not moves[at].step.pick:
                return (
                    f"computes {name} from step {at + 1}, which has further pages. Read them all, "
                    "and name the step of the last."
                )
    tool = subject.tools.get(step.tool)
    if not tool or not tool.page_size or result.error:
        return ""
    if step.args.get(PAGE) not in (None, 1) and not moves[index].before:
        return "skips to a later page. Read the pages in order, one straight after another."
    if not step.pick or not result.next_page:
        return ""
    play, unpaged = Play(challenge, played.path.steps[:index]), {"page_size": None}
    args = check_args(tool, step.args, challenge)
    found = execute(tool.model_copy(update=unpaged), args, play.database, challenge)
    rows = picked(shown(found, len(found.rows)).rows, step.pick)
    return (
        f"picks the row with {spell_pick(step.pick)}, but a later page has another, such as "
        f"{brief(rows[-1])}. Change the data or narrow the pick, so that one row fits."
    ) * (len(rows) > 1)


def _by_order(sql: str, earlier: list[Move], ordered: bool) -> list[Row]:
    """What a query gives with the rows of the results reversed, if that is something else."""
    if all(len(earlier[index].rows) < 2 for index in steps_named(sql) if index < len(earlier)):
        return []
    backwards = [replace(move, rows=move.rows[::-1]) for move in earlier]
    try:
        ours, other = (compute(sql, m).rows for m in (earlier, backwards))
    except SQLError:
        return []  # `grounded` reports a query that fails.
    return [] if (ours == other if ordered else same_rows(ours, other)) else other


def pick_fault(move: Move) -> str:
    pick, result = move.step.pick, move.result
    if pick is None:
        return ""
    picks = f"picks the row with {spell_pick(pick)}, but"
    for column in pick_columns(pick):
        if column not in result.columns:
            return f"{picks} the result has no column {column}. {suggest(column, result.columns)}"
    if result.truncated:
        return f"{picks} max_rows cuts the result, so the row may be hidden. Return fewer rows."
    if result.next_page and (pick.max or pick.min):
        return f"{picks} there are further pages. Read them all, and pick at the last."
    if not move.rows:
        return f"{picks} there is none among {brief(move.shown, 400)}. Mend the pick or the data."
    if len(move.rows) > 1:
        return (
            f"{picks} {len(move.rows)} rows tie, such as {brief(move.rows[0])} and "
            f"{brief(move.rows[1])}. Change the data or narrow the pick, so that one row fits."
        )
    return ""
