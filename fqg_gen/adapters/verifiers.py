"""A pack as a taskset of verifiers, with the harness that plays it."""

import asyncio
import os
from collections.abc import Iterator
from typing import Any

import openai
from pydantic import Field, InstanceOf

from fqg_gen.adapters.tasks import labels_of
from fqg_gen.challenge.reader import load
from fqg_gen.env.grading import Grade
from fqg_gen.errors import UsageError
from fqg_gen.extras import needs_extra
from fqg_gen.llm.completion import Completion
from fqg_gen.llm.turn import Turn
from fqg_gen.pack.loading import Side, select
from fqg_gen.rollout.agents import BUILT_IN
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming

with needs_extra("verifiers"):
    import verifiers.v1 as vf
    from verifiers.v1.harnesses.utils.compaction import is_context_overflow


class PackData(vf.TaskData):
    """Every trace holds this, so it only says where the challenge is."""

    file: str
    labels: dict[str, Any]


class PackState(vf.State):
    chat: InstanceOf[Chat] | None = Field(None, exclude=True)
    grade: Grade | None = None


class PackTask(vf.Task[PackData, PackState]):
    @property
    def key(self) -> str:
        return str(self.data.id)

    async def setup(self, trace: vf.Trace) -> None:
        harness = trace.agent.config.harness
        if harness and not isinstance(vf.load_harness(harness), PackHarness):
            raise UsageError(
                f"The harness {harness.id!r} lacks the challenge's tools, and one with a shell "
                "could read the answers. Leave out --env.agent.harness.id."
            )
        trace.state.chat = await asyncio.to_thread(self._start)

    async def finalize(self, trace: vf.Trace) -> None:
        # A run keeps its traces to the end, and need not keep their episodes.
        chat, trace.state.chat = trace.state.chat, None
        trace.state.grade = await asyncio.to_thread(chat.episode.grade)

    # A stored trace has no state. `runtime` tells vf-replay to leave these two out.
    @vf.reward
    async def fqg_gen(self, trace: vf.Trace, runtime: vf.Runtime) -> float:
        return float(trace.state.grade.score)

    @vf.metric
    async def solved(self, trace: vf.Trace, runtime: vf.Runtime) -> float:
        return float(trace.state.grade.solved)

    async def validate(self, runtime: vf.Runtime) -> bool:
        chat = self._start()
        BUILT_IN["optimal"].play(chat, 0)
        return chat.episode.grade().solved

    def _start(self) -> Chat:
        return Chat(load(self.data.file))


class PackConfig(vf.TasksetConfig):
    path: str | None = None
    """A pack, a folder of challenges or one file."""
    split: Side = "train"
    """Which side of the pack's split."""
    level: int | None = None
    """Only this level."""


class PackTaskset(vf.Taskset[PackTask, PackConfig]):
    def __init__(self, config: PackConfig) -> None:
        super().__init__(config)
        # vf-eval uploads its run by default, and this is the only switch within a taskset's reach.
        os.environ.setdefault("PRIME_RUNS_MODE", "disabled")

    def load(self) -> Iterator[PackTask]:
        if self.config.path is None:
            raise UsageError("Name a pack, a folder or a challenge file with --env.taskset.path.")
        pack = select(self.config.path, self.config.split, self.config.level)
        for entry, challenge in zip(pack.entries, pack, strict=True):
            with naming(entry.id):
                chat = Chat(challenge)
            data = PackData(
                id=entry.id,
                name=entry.id,
                prompt=chat.prompt,
                system_prompt=chat.rules,
                file=str(entry.path),
                labels=labels_of(entry),
            )
            yield PackTask(data, self.config.task)


class PackHarness(vf.Harness[vf.HarnessConfig]):
    """Makes the calls itself, in the runner's process.

    The harnesses of verifiers answer an unknown or broken call before the episode sees it, which
    would make mistakes free.
    """

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: PackData,
    ) -> vf.ProgramResult:
        chat: Chat = trace.state.chat
        chat.messages[0]["content"] = data.system_prompt  # A run may bring its own.
        # The endpoint is the runner's own relay, which no proxy should stand before.
        http: Any = openai.DefaultAsyncHttpx2Client(trust_env=False)
        async with openai.AsyncOpenAI(
            base_url=endpoint, api_key=secret, timeout=None, http_client=http
        ) as client:
            try:
                while not chat.over:
                    await _take_turn(client, ctx.model, chat)
            except openai.APIStatusError as error:
                # A limit of the run or of the model's context ends the play, which is then graded.
                if not (trace.stop_condition or is_context_overflow(error)):
                    raise
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


async def _take_turn(client: openai.AsyncOpenAI, model: str, chat: Chat) -> None:
    body = {"model": model, "messages": chat.messages, "tools": chat.tools}
    text = await client.post("/chat/completions", body=body, cast_to=str)
    message = Completion.parse(text).choice["message"]
    # Sent back as it came, ids too. A tidied message would split the trace into two samples.
    chat.respond(message | {"content": message.get("content") or ""}, Turn.given(message, []).calls)


class PackEnvConfig(vf.SingleAgentEnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())
    """The one agent. It runs no code, so it needs no hosted sandbox."""


class PackEnv(vf.SingleAgentEnv, vf.Env[PackEnvConfig]):
    pass
