"""Other ways to put a request, for an endpoint that refuses the usual one."""

import re
from enum import Enum

from fqg_gen.llm.endpoint import Endpoint


class Workaround(Enum):
    """None of them changes the key in the reply cache. The values are shown to the user."""

    PLAIN_SCHEMA = "a plainer schema"
    JSON_MODE = "JSON mode, with the schema in the prompt"
    TEXT = "plain text, with the schema in the prompt"
    RESPONSES = "the Responses API for tool calls"
    COMPLETION_TOKENS = "max_completion_tokens in place of max_tokens"
    NULL_CONTENT = "null in place of the empty text beside a tool call"


Workarounds = frozenset[Workaround]

# These do not reason. They take tools on Chat Completions, and refuse our Responses request.
_OPENAI_CHAT_MODELS = re.compile(r"gpt-[34]|chat-?(gpt|latest)")
_PLAIN_SCHEMA_MODELS = re.compile(r"(^|[/.])(claude|gemini)")


def known_workarounds(endpoint: Endpoint) -> Workarounds:
    """Those to use from the start. A Batch file gets no others, as it meets no refusal in time."""
    model = endpoint.model.lower()
    if endpoint.is_openai and not _OPENAI_CHAT_MODELS.search(model):
        return frozenset({Workaround.RESPONSES})
    if _PLAIN_SCHEMA_MODELS.search(model):
        return frozenset({Workaround.PLAIN_SCHEMA})
    return frozenset()
