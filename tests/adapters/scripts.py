"""Right and wrong plays of every kind of challenge, with what `Episode` makes of each."""

import json
from dataclasses import dataclass

from fqg_gen import Challenge, Episode, Grade, load, load_pack
from fqg_gen.env.episode import as_json
from tests.casework import agent
from tests.players import calls_of
from tests.samples import ROOT

STARTER = ROOT / "generated" / "starter"
BROKEN = '{"id": '


@dataclass
class Script:
    name: str
    challenge: Challenge
    calls: list
    results: list
    grade: Grade
    ends: bool


def save_challenges(folder):
    """One of each starter level, a queue among them, and a requester who comes back for more."""
    starter = load_pack(STARTER)
    chosen = [starter.level(number)[0] for number in starter.levels]
    assert {challenge.kind for challenge in chosen} == {"workflow", "incident", "casework"}
    assert chosen[-1].casework.is_queue
    for challenge in [*chosen, agent.where(lambda first, second: True)]:
        challenge.save(folder / f"{challenge.id}.yaml")
    return folder


def scripts_in(folder):
    return [script for path in sorted(folder.glob("*.yaml")) for script in _scripts(load(path))]


def _scripts(challenge):
    best = calls_of(challenge, challenge.path("optimal"))
    tool, args = next(call for call in best if call[1])
    mistakes = [("bash", {"command": "ls"}), (tool, {key: [[]] for key in args}), (tool, BROKEN)]
    plays = {path.type: calls_of(challenge, path) for path in challenge.paths} | {
        "clumsy": mistakes + best,
        "lost": mistakes[:1] * challenge.limits.max_steps,
        "unfinished": best[:-1],
        "half": [*best[: len(best) // 2], best[-1]],
    }
    return [_played(name, challenge, calls) for name, calls in plays.items()]


def _played(name, challenge, calls):
    episode, results = Episode(challenge), []
    asks = any(criterion.check == "reasoning" for criterion in challenge.rubric)
    for tool, args in calls:
        if not episode.done:
            args = args if args == BROKEN else dict(args)
            reason = args.pop("reasoning", None) if asks and args != BROKEN else None
            shown = as_json(episode.call(tool, args, reason))
            results.append(json.loads(json.dumps(shown)) | ({"done": True} if episode.done else {}))
    return Script(name, challenge, calls[: len(results)], results, episode.grade(), episode.done)
