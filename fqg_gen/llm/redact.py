"""Taking the key out of whatever a server says, since some servers echo it."""

import re

# A shorter key is a placeholder such as "ollama" or "none", and a reply may well hold that word.
_SHORTEST_SECRET = 8


def redact_reply(text: str, key: str | None) -> str:
    """Remove the key from a raw body, also where JSON escapes spell it."""
    if key is None or len(key) < _SHORTEST_SECRET:
        return text
    return re.sub("".join(map(_spellings, key)), "[key]", text)


def redact_message(text: str, key: str | None) -> str:
    """Remove the key, however short, from an error message."""
    if not key:
        return text
    return re.sub(rf"(?<!\w){re.escape(key)}(?!\w)", "[key]", redact_reply(text, key))


def _spellings(char: str) -> str:
    # The content of a reply is JSON within JSON, so an escape may itself be escaped.
    plain = char if char.isalnum() else rf"\\{{0,3}}{re.escape(char)}"
    return rf"(?:{plain}|\\{{1,2}}u(?i:{ord(char):04x}))"
