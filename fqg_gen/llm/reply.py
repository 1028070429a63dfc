"""What a model answered."""

from dataclasses import dataclass
from typing import Any, Self

from fqg_gen.llm.completion import Completion, describe_error
from fqg_gen.llm.errors import UnusableReply
from fqg_gen.llm.json_text import as_object, find_object, is_one_object, strip_reasoning
from fqg_gen.llm.usage import Tokens


@dataclass(frozen=True)
class Reply:
    """`text` is the content without reasoning; `message` is all that the endpoint sent."""

    text: str
    tokens: Tokens
    message: dict[str, Any]
    finish_reason: str | None

    @classmethod
    def from_completion(cls, completion: Completion) -> Self:
        message = as_object(completion.choice.get("message"))
        # Lone surrogates become escapes, so that the text can be printed and sent back.
        content = _content(message).encode(errors="backslashreplace").decode()
        tokens = Tokens.from_usage(completion.usage)
        return cls(
            strip_reasoning(content), tokens, message, completion.choice.get("finish_reason")
        )

    def json(self) -> dict[str, Any]:
        """The JSON object in the reply. Its shape is unchecked, whatever format was asked for."""
        if refusal := self.message.get("refusal"):
            raise UnusableReply(f"The request was refused: {describe_error(refusal)}.")
        if self.finish_reason == "content_filter":
            raise UnusableReply("The reply was refused by the provider's content filter.")
        # Local servers may finish the object, then write white space up to the limit.
        if self.finish_reason == "length" and not is_one_object(self.text):
            raise UnusableReply(
                "The reply was cut off at the token limit (--max-tokens), which reasoning "
                "counts towards. It must be shorter."
            )
        if not self.text:
            raise UnusableReply("The reply was blank. It must be one JSON object.")
        return find_object(self.text)


def _content(message: dict[str, Any]) -> str:
    content = message.get("content")
    if isinstance(content, list):
        parts = [as_object(part) for part in content]
        return "".join(str(part.get("text", "")) for part in parts if part.get("type") == "text")
    return content if isinstance(content, str) else ""
