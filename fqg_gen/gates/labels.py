"""Gate `labels`: roles, noise ratio and complexity say what the paths show."""

from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport
from fqg_gen.kinds import kind_spec


def check(subject: Subject, report: GateReport) -> None:
    challenge = subject.challenge
    optimal, shortest = subject.judged[0].path, subject.judged[-1].path
    reasons = {
        "required": f"the {shortest.type} path calls it",
        "optional": "only the optimal path calls it",
        "noise": "neither the optimal nor a minimal path calls it",
    }
    roles = {step.tool: "optional" for step in optimal.steps}
    roles |= {step.tool: "required" for step in shortest.steps}
    for index, tool in enumerate(challenge.tools):
        role = roles.get(tool.name, "noise")
        if tool.role != role:
            report.reject(
                f"The tool {tool.name} is marked {tool.role}, but {reasons[role]}. Mark it {role}.",
                ("tools", index, "role"),
            )
    total = len(challenge.tools)
    noise = sum(tool.name not in roles for tool in challenge.tools)
    if not meets_ratio(noise, total, challenge.noise_ratio):
        report.reject(
            f"noise_ratio is {challenge.noise_ratio:g}, but {noise} of {total} tools are noise. "
            f"Set it to {noise / total:.2f}, or change the tools.",
            ("noise_ratio",),
        )
    calls = len(optimal.steps) - 1
    kind = kind_spec(challenge.kind)
    if kind.measured_by_calls and calls not in kind.calls[challenge.complexity]:
        report.reject(
            f"The optimal path makes {calls} calls before submit, but the challenge is marked "
            f"{challenge.complexity}. Easy has 1 to 3 calls, medium 4 to 6, and hard 7 or more. "
            "Change the label or the path.",
            ("complexity",),
        )
    report.summary = f"{calls} calls before submit; {noise} of {total} tools are noise"


def meets_ratio(noise: int, total: int, ratio: float) -> bool:
    return abs(noise - ratio * total) <= 0.5 + 1e-9
