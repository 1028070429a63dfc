"""Reading the body of a response, in which any field may be missing or of the wrong type."""

import json
from dataclasses import dataclass
from typing import Any, Self

from fqg_gen.llm.json_text import as_object
from fqg_gen.llm.responses import as_chat_completion

_INTERRUPTED = ("aborted", "error", "insufficient_system_resource")


@dataclass(frozen=True)
class Completion:
    """The body of a response as it came, and its fields as those of a chat completion."""

    raw: str
    fields: dict[str, Any]

    @classmethod
    def parse(cls, raw: str) -> Self:
        fields = load_object(raw)
        is_of_responses_api = fields.get("object") == "response"
        return cls(raw, as_chat_completion(fields) if is_of_responses_api else fields)

    @property
    def choice(self) -> dict[str, Any]:
        choices = self.fields.get("choices")
        return as_object(choices[0]) if isinstance(choices, list) and choices else {}

    @property
    def usage(self) -> dict[str, Any]:
        return as_object(self.fields.get("usage"))

    @property
    def error(self) -> Any:
        return self.fields.get("error") or self.choice.get("error")

    @property
    def problem(self) -> str | None:
        """Why this is no reply of the model's, if it is not. A blank or cut-off reply is one."""
        if self.error:
            return describe_error(self.error)
        if (reason := self.choice.get("finish_reason")) in _INTERRUPTED:
            return f"the generation was interrupted ({reason})"
        if not isinstance(self.choice.get("message"), dict):
            return "the response is not a chat completion"
        return None


def load_object(text: str | bytes) -> dict[str, Any]:
    """The JSON object in `text`, or an empty one if it is anything else."""
    try:
        return as_object(json.loads(text))
    except (ValueError, RecursionError):
        return {}


def describe_error(error: object) -> str:
    """An endpoint's account of an error, as one short line that is safe to print."""
    if isinstance(error, dict):
        # OpenRouter keeps the upstream provider's message in metadata.raw.
        parts = (error.get("message"), as_object(error.get("metadata")).get("raw"))
        error = ": ".join(str(part) for part in parts if part) or error
    text = " ".join(str(error).split())
    text = "".join(char for char in text[:400] if char.isprintable())
    return text.rstrip(".")
