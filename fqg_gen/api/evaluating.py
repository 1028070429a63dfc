"""Evaluating an agent on a pack, for Python callers."""

import os
from pathlib import Path

from fqg_gen.challenge.problems import suggest
from fqg_gen.errors import UsageError
from fqg_gen.files import WORK_FOLDER
from fqg_gen.pack.loading import Pack, PackOrPath, Side, load_pack, select, tasks_in
from fqg_gen.pack.weaknesses import write_focus
from fqg_gen.rollout.agents import BUILT_IN, AgentFunction, function_agent
from fqg_gen.rollout.evaluation import Evaluation
from fqg_gen.rollout.results import EvalResults, Results, read_results


def evaluate(
    agent: AgentFunction | str,
    challenges: PackOrPath,
    *,
    split: Side = "all",
    level: int | None = None,
    trials: int = 1,
    seed: int = 0,
    concurrency: int = 1,
    name: str | None = None,
    out: str | os.PathLike[str] | None = None,
) -> EvalResults:
    """Do what `fqg-gen eval` does, with a function in place of the model, and write its folder.

    For each turn, `agent(messages, tools)` gets the conversation and the tools in the form of
    OpenAI's Chat Completions, and gives the assistant's next message. It may also be "optimal",
    "random" or "noop". Nothing is cached, and an evaluation under the same `name` and `out`
    replaces the last. With a `concurrency` above 1, the function is called from several threads.
    """
    if isinstance(agent, str) and agent not in BUILT_IN:
        raise UsageError(f"There is no built-in agent {agent!r}. {suggest(agent, BUILT_IN)}")
    if min(trials, concurrency) < 1:
        raise UsageError("trials and concurrency must be 1 or more.")
    player = BUILT_IN[agent] if isinstance(agent, str) else function_agent(agent, name)
    whole = challenges if isinstance(challenges, Pack) else load_pack(challenges)
    evaluation, folder = Evaluation(player, trials, seed, concurrency), Path(out) if out else None
    results = Results(evaluation, tasks_in(select(whole, split, level)), folder, WORK_FOLDER)
    results.gather(lambda line: None)
    write_focus(results, whole)
    return read_results(results.folder)
