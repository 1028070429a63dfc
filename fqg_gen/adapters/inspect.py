"""A pack as an Inspect task."""

from dataclasses import asdict

from fqg_gen.adapters.tasks import labels_of
from fqg_gen.errors import UsageError
from fqg_gen.extras import needs_extra
from fqg_gen.llm.turn import ToolCall
from fqg_gen.pack.loading import Pack, Side, select
from fqg_gen.rollout.chat import Chat

with needs_extra("inspect"):
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import (
        ChatMessageSystem,
        ChatMessageTool,
        ChatMessageUser,
        Model,
        ModelName,
        get_model,
    )
    from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
    from inspect_ai.solver import Generate, Solver, TaskState, solver
    from inspect_ai.tool import ToolCallError, ToolInfo

__all__ = ["pack_task"]

_GRADE = "fqg_gen:grade"


@task(name="pack")
def pack_task(path: str, split: Side = "all", level: int | None = None) -> Task:
    """One sample for each challenge of a pack, a folder or a file. Scores `solved` and `score`."""
    pack = select(path, split, level)
    samples = [
        Sample(
            challenge.prompt.strip(),
            id=entry.id,
            metadata=labels_of(entry),
        )
        for entry, challenge in zip(pack.entries, pack, strict=True)
    ]
    return Task(dataset=samples, solver=_play(pack), scorer=_grade())


def _play(pack: Pack) -> Solver:
    # The calls are made here. Inspect's own tool loop turns away a mistyped call before the
    # episode sees it, which would make mistakes free.
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        chat = Chat(pack.get(str(state.sample_id)))
        try:
            await _converse(chat, state)
        finally:
            # Also when one of Inspect's limits ends the sample.
            state.store.set(_GRADE, asdict(chat.episode.grade()))
        return state

    return solver(name="play")(lambda: solve)()


async def _converse(chat: Chat, state: TaskState) -> None:
    tools = [ToolInfo.model_validate(function) for function in chat.outlines]  # It has no $ref.
    state.messages.insert(0, ChatMessageSystem(content=chat.rules))
    model = get_model()
    _allow_optional_arguments(model)
    while not chat.over:
        state.output = await model.generate(state.messages, tools)
        state.messages.append(state.output.message)
        # A call that could not be parsed arrives with no arguments, which may be valid.
        calls = [
            ToolCall(call.id, call.function, call.parse_error or call.arguments)
            for call in state.output.message.tool_calls or []
        ]
        results = chat.respond({"role": "assistant"}, calls)
        for call, (text, failed) in zip(calls, results, strict=True):
            error = ToolCallError("unknown", text) if failed else None
            state.messages.append(
                ChatMessageTool(content=text, tool_call_id=call.id, function=call.name, error=error)
            )
        if chat.messages[-1]["role"] == "user":
            state.messages.append(ChatMessageUser(content=chat.messages[-1]["content"]))


def _allow_optional_arguments(model: Model) -> None:
    """Providers built on `openai-api` mark tools as strict, which forbids optional arguments."""
    needs_strict = ModelName(model).api == "hf-inference-providers"
    was_chosen = "strict_tools" in model.model_args
    if hasattr(model.api, "strict_tools") and not (needs_strict or was_chosen):
        model.api.strict_tools = False


@scorer(metrics={"solved": [mean(), stderr()], "score": [mean(), stderr()]}, name="grade")
def _grade() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        grade = state.store.get(_GRADE)
        if grade is None:
            raise UsageError("This task is graded only when its own solver plays it.")
        return Score(
            value={"solved": float(grade["solved"]), "score": grade["score"]},
            metadata={"credits": grade["credits"]},
        )

    return score
