"""A pack as an OpenEnv server, with one episode for each session."""

import os
import random
from functools import partial
from typing import Any

from pydantic import Field

from fqg_gen.adapters.tasks import labels_of, splits_of
from fqg_gen.challenge.problems import brief
from fqg_gen.errors import UsageError
from fqg_gen.extras import needs_extra
from fqg_gen.llm.json_text import exact_object
from fqg_gen.pack.loading import Pack, PackOrPath, select, shared_challenge
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming
from fqg_gen.seeding import SeededRandom

with needs_extra("openenv"):
    import uvicorn
    from fastapi.responses import JSONResponse
    from openenv.core import env_server

__all__ = ["pack_app"]

_NAME = "fqg_gen"
_MAX_SESSIONS = 1024


def pack_app(pack: PackOrPath) -> Any:
    """The ASGI app that serves a pack, a folder or a file."""
    pack = select(pack)
    # OpenEnv's optional web page is made with Gradio, which would report its use.
    os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")
    app = env_server.create_app(
        partial(_Environment, pack, splits_of(pack)),
        ToolAction,
        ToolObservation,
        env_name=_NAME,
        max_concurrent_envs=_MAX_SESSIONS,
    )
    app.add_exception_handler(UsageError, _bad_request)
    return app


def serve_pack(pack: Pack, host: str, port: int) -> None:
    uvicorn.run(pack_app(pack), host=host, port=port)


def _bad_request(request: object, error: Exception) -> JSONResponse:
    """Over plain HTTP, OpenEnv would say only that the server had failed."""
    return JSONResponse({"detail": str(error)}, 400)


class ToolAction(env_server.Action):
    """One call of a tool."""

    tool: str | None = Field(description="The tool's name, or null to give up and be graded.")
    # Of any type, so that a mistake reaches the episode and uses a step.
    args: Any = Field(default_factory=dict, description="An object, or its JSON text.")


class ToolObservation(env_server.Observation):
    """The task after a reset, and a result after a step."""

    messages: list[dict[str, Any]] = Field([], description="The system and user messages.")
    tools: list[dict[str, Any]] = Field([], description="The tools, as OpenAI's functions.")
    result: str | None = Field(None, description="The call's result, as JSON text.")


class _Environment(env_server.Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, pack: Pack, splits: dict[str, Pack]) -> None:
        super().__init__()
        self._pack, self._splits = pack, splits
        self._chat: Chat | None = None
        self._episode_id: str | None = None

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, **choice: Any
    ) -> ToolObservation:
        self.close()
        id = self._choose(seed, choice)
        with naming(id):
            self._chat = Chat(shared_challenge(self._pack, id))
        self._episode_id = episode_id
        return ToolObservation(messages=self._chat.messages, tools=self._chat.tools)

    def step(self, action: ToolAction, timeout_s: float | None = None) -> ToolObservation:
        if self._chat is None:
            raise UsageError("Call reset first, in the same WebSocket session.")
        episode, result = self._chat.episode, None
        was_over = episode.done
        if action.tool is None:
            episode.close()
        else:
            parsed = exact_object(action.args or "{}") if isinstance(action.args, str) else None
            result, _ = self._chat.call(action.tool, action.args if parsed is None else parsed)
        if was_over or not episode.done:  # Paid once, since trainers add up the rewards.
            return ToolObservation(result=result, done=was_over, reward=0.0)
        grade = episode.grade()
        return ToolObservation(
            result=result, done=True, reward=grade.score, metadata={"solved": grade.solved}
        )

    @property
    def state(self) -> env_server.State:
        if self._chat is None:
            return env_server.State()
        episode = self._chat.episode
        return env_server.State(
            episode_id=self._episode_id,
            step_count=len(episode.calls),
            challenge=episode.challenge.id,
        )

    def close(self) -> None:
        if self._chat:
            self._chat.episode.close()
        self._chat = None

    def get_metadata(self) -> env_server.types.EnvironmentMetadata:
        description = "Verified challenges for tool-using agents, made with fqg-gen."
        return env_server.types.EnvironmentMetadata(name=_NAME, description=description)

    def list_splits(self) -> list[str]:
        return list(self._splits)

    def num_tasks(self, split: str) -> int:
        return len(self._split(split))

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        return self.get_task_range(split)

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        entry = self._split(split).entries[index]
        return {"challenge": entry.id, **labels_of(entry)}

    def get_task_range(
        self, split: str, start: int | None = None, stop: int | None = None
    ) -> list[dict[str, Any]]:
        return [self.get_task(split, index) for index in range(self.num_tasks(split))[start:stop]]

    def _split(self, name: object) -> Pack:
        if not isinstance(name, str) or name not in self._splits:
            raise UsageError(f"There is no split {brief(name)}, only {' and '.join(self._splits)}.")
        return self._splits[name]

    def _choose(self, seed: int | None, choice: dict[str, Any]) -> str:
        if choice.keys() == {"challenge"}:
            return str(choice["challenge"])
        if not choice.keys() <= {"split", "index"}:
            given = brief(", ".join(choice))
            raise UsageError(f"reset takes challenge alone, or split and index, and not {given}.")
        entries = self._split(choice.get("split", self.list_splits()[0])).entries
        drawn = SeededRandom(str(random.random() if seed is None else seed)).below(len(entries))
        index = choice.get("index", drawn)
        if type(index) is not int or not 0 <= index < len(entries):
            raise UsageError(f"index must be from 0 to {len(entries) - 1}, not {brief(index)}.")
        return entries[index].id
