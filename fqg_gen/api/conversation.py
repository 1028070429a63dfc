"""Conversations for Python callers, whose agent may be any code."""

import os
from pathlib import Path
from typing import Any

from fqg_gen.challenge.model import Challenge
from fqg_gen.env.grading import Grade
from fqg_gen.files import WORK_FOLDER
from fqg_gen.llm import Model, ReplyCache, resolve_endpoint
from fqg_gen.llm.turn import Turn
from fqg_gen.rollout.customer import CustomerError
from fqg_gen.rollout.dialogue import Dialogue


class Conversation:
    """One play of casework, in which the model `customer` is the requester.

    The other arguments mean what the flags of `fqg-gen eval` do.
    """

    def __init__(
        self,
        challenge: Challenge,
        customer: str,
        *,
        provider: str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
        seed: int = 0,
        cache: str | os.PathLike[str] = WORK_FOLDER,
    ) -> None:
        endpoint = resolve_endpoint(
            model=customer, provider=provider, base_url=base_url, api_key=api_key
        )
        self._chat = Dialogue(challenge, Model(endpoint, ReplyCache(Path(cache))), seed)
        self._error: str | None = None

    @property
    def messages(self) -> list[dict[str, Any]]:
        """The conversation so far, in the form of OpenAI's Chat Completions."""
        return list(self._chat.messages)

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The agent's tools, in the same form."""
        return self._chat.tools

    @property
    def over(self) -> bool:
        """Whether the agent gets no further turn."""
        return self._error is not None or self._chat.over

    @property
    def ungraded(self) -> str | None:
        """Why the play as it stands must not count for or against the agent, if that is so."""
        return self._error or self._chat.doubt()

    def respond(self, message: dict[str, Any] | str) -> None:
        """Add the agent's text or whole message, and then its results or the requester's reply."""
        turn = Turn.given(message, self._chat.messages)
        try:
            if not self.over:
                self._chat.respond(turn.message, turn.calls)
        except CustomerError as error:
            self._error = str(error)

    def grade(self) -> Grade | None:
        """None if the play is `ungraded`."""
        return None if self.ungraded else self._chat.episode.grade()
