"""Turns the names of tables and columns into English words and into names for tools."""

import re
import unicodedata


def words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower() or "value"


def identifier(text: str, fallback: str = "") -> str:
    """A name for a tool or a parameter, which must be ASCII."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z0-9]+", plain)).lstrip("0123456789_")[:40] or fallback
