"""Gate `grounded`: an agent can find out every value that the path uses."""

from fqg_gen.challenge.problems import brief
from fqg_gen.env.nesting import all_params
from fqg_gen.gates.knowledge import Need
from fqg_gen.gates.subject import Played, Subject
from fqg_gen.gates.verdict import GateReport, ValueOrigin


def check(subject: Subject, report: GateReport) -> None:
    for played in subject.judged:
        for need in played.needs:
            if need.origin is None:
                place = ("pick",) if need.use == "pick" else ("args", need.name)
                message = f"{played.label(need.step)} {_complaint(need, played, subject)}"
                report.reject(message, played.where(need.step, *place))
    needs = subject.judged[0].needs
    subject.verdict.sources = [
        ValueOrigin(n.step + 1, n.name, n.value, n.describe()) for n in needs
    ]
    words = {
        "prompt": "from the prompt",
        "result": "from results",
        "computed": "worked out",
        "chosen": "chosen freely",
    }
    origins = [need.origin for need in needs]
    counts = [f"{origins.count(key)} {text}" for key, text in words.items() if key in origins]
    report.summary = f"every value is known: {', '.join(counts) or 'none is needed'}"


def _complaint(need: Need, played: Played, subject: Subject) -> str:
    value = brief(need.value, 80)
    if need.use == "identifier":
        return (
            f"names {value} in {need.name}, but neither the prompt nor an earlier result shows "
            "that table or column. Inspect it in an earlier step."
        )
    use = f"{'picks by' if need.use == 'pick' else 'uses'} {need.name} = {value}"
    use = f"must mention {value} in {need.name}" if need.in_text else use
    if need.fault:
        return f"{use}, but {need.fault}. Mend the query, or state the figure in the prompt."
    message = f"{use}, which stands neither in the prompt nor in an earlier result."
    for index, move in enumerate(played.moves[: need.step]):
        if move.step.pick and any(need.value in row.values() for row in move.shown):
            return f"{message} Step {index + 1} shows it, but in a row that its pick leaves out."
    tool = subject.tools.get(played.path.steps[need.step].tool)
    params = all_params({need.name: tool.params[need.name]}) if tool and need.use == "args" else ()
    if any(param.enum and need.value in param.enum for _, param in params):
        message += " Being listed in an enum does not tell the agent which choice is meant."
    return f"{message} Spell it exactly so in the prompt, return it from a tool, or compute it."
