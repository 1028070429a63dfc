"""Puts a file's text into Markdown or Mermaid so that it stays text, also on GitHub."""

import re
from collections.abc import Iterable

from fqg_gen.review.terminal import one_line

# GitHub makes links, mentions and emoji of these even when they are escaped, but not in code.
_LIVE = re.compile(r"@|://|www\.|#\d|gh-\d|:[\w+-]{1,40}:", re.IGNORECASE)
_SYNTAX = re.compile(r"[\\`*\[\]<>|~$&#!{}]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=](?!\d)))")


def text(raw: str) -> str:
    return _BLOCK_MARK.sub(r"\1\\", " ".join(map(_word, raw.split())))


def _word(word: str) -> str:
    if not _LIVE.search(word):
        return _SYNTAX.sub(r"\\\g<0>", one_line(word))
    body = word.rstrip(",.;?")
    return code(body) + word[len(body) :]


def code(raw: str) -> str:
    body = one_line(" ".join(raw.split()))
    fence = "`" * (max(map(len, re.findall("`+", body)), default=0) + 1)
    pad = " " if "`" in body else ""
    return f"{fence}{pad}{body}{pad}{fence}" if body else ""


def quote(raw: str) -> str:
    return "\n>\n".join(f"> {text(line)}" for line in raw.split("\n") if line.strip())


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """The cells are Markdown. A bar ends a cell even inside code, unless it is escaped."""
    titles = list(head)
    lines = ([re.sub(r"(?<!\\)\|", r"\\|", c) for c in row] for row in (titles, *rows))
    first, *rest = (f"| {' | '.join(cells)} |" for cells in lines)
    return "\n".join([first, "|" + "---|" * len(titles), *rest])


def folded(title: str, body: str) -> str:
    """The title is HTML, so it must be our own words."""
    return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"


def label(raw: str) -> str:
    """A Mermaid label, with all but letters and digits written as character codes."""
    unsafe = r"[^\w ,]|(?<![^\W_])_|_(?![^\W_])"
    return '"' + (re.sub(unsafe, lambda m: f"#{ord(m[0])};", one_line(raw)).strip() or "?") + '"'
