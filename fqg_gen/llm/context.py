"""How many tokens a model has room for, and whether Ollama has quietly dropped what did not fit."""

import json
import re
from collections.abc import Callable
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.errors import EndpointError
from fqg_gen.llm.json_text import objects_in
from fqg_gen.llm.usage import Tokens, token_count

ROOM_TO_REPAIR = 16_384
"""Holds the request for a blueprint, a draft, and the draft that repairs it."""

_Get = Callable[[str], dict[str, Any]]
_LISTED_AS = ("max_model_len", "context_length", "context_window")
# About one token each in a small vocabulary. Larger ones need fewer.
_PIECE = re.compile(r"[A-Za-z]{1,6}|[!-/:-@\[-`{-~]{1,2}|\S|\n")
_TEMPLATE_TOKENS = 8


def ollama_context(endpoint: Endpoint, get: _Get) -> int | None:
    """Of the model as it is loaded now, which is often far less than it was trained for."""
    loaded = objects_in(get(f"{endpoint.base_url.removesuffix('/v1')}/api/ps").get("models"))
    names = (endpoint.model.lower(), f"{endpoint.model.lower()}:latest")
    return _length([model for model in loaded if str(model.get("name")).lower() in names])


def listed_context(endpoint: Endpoint, get: _Get) -> int | None:
    """From the list of models, where some servers give it."""
    listed = objects_in(get(f"{endpoint.base_url}/models").get("data"))
    return _length([model for model in listed if model.get("id") == endpoint.model])


def _length(models: list[dict[str, Any]]) -> int | None:
    return next(filter(None, (token_count(m.get(key)) for m in models for key in _LISTED_AS)), None)


def ollama_advice(context: int = 0) -> str:
    return (
        f"Restart Ollama with OLLAMA_CONTEXT_LENGTH={max(ROOM_TO_REPAIR, 2 * context)}. If that "
        "changes nothing, the model's own maximum or its num_ctx is the limit."
    )


def check_ollama_kept_all(request: dict[str, Any], tokens: Tokens, context: int | None) -> None:
    """Raise if the request or its reply did not fit, which Ollama says only in its own log."""
    messages = request["messages"]
    if context and (tokens.total >= context or _may_have_dropped(request, tokens.input, context)):
        # In a context that is too short for any blueprint, every other request would fail too.
        hopeless = "tools" not in request and context < ROOM_TO_REPAIR
        raise (UsageError if hopeless else EndpointError)(
            f"Ollama's context of {context:,} tokens is too short for this request and its reply, "
            f"and it drops what does not fit. {ollama_advice(context)}"
        )
    # Tokenizers do not join words, so a whole prompt has at least as many tokens as words.
    words = sum(len(re.findall("[A-Za-z]{2,}", m["content"] or "")) for m in messages)
    if 0 < tokens.input < words:
        raise UsageError(
            f"Ollama read only {tokens.input:,} tokens of the prompt and dropped the rest. "
            f"{ollama_advice(context or 0)}"
        )


def _may_have_dropped(request: dict[str, Any], read: int, context: int) -> bool:
    """Ollama drops the oldest messages, but for the system's, and counts only those that stay.

    So the whole was too long, and the last message to go did not fit beside what was read.
    """
    messages = request["messages"]
    whole = sum(map(_most_tokens, [*messages, {"tool_calls": request.get("tools")}]))
    largest = max((_most_tokens(m) for m in messages if m["role"] != "system"), default=0)
    return whole > context and read + largest > context


def _most_tokens(message: dict[str, Any]) -> float:
    functions = [json.dumps(each["function"]) for each in message.get("tool_calls") or ()]
    text = " ".join([message.get("content") or "", *functions])
    return 1.05 * len(_PIECE.findall(text)) + _TEMPLATE_TOKENS
