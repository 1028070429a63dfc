"""A pack as a Hugging Face dataset, in which each row holds all that its episode needs."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fqg_gen.adapters.folder import write_folder
from fqg_gen.adapters.jsonl import as_lines
from fqg_gen.adapters.tasks import FORMAT, labels_of, splits_of, task_row
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import brief
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.english import counted
from fqg_gen.errors import UsageError
from fqg_gen.pack.loading import Pack
from fqg_gen.review import markdown
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming

__all__ = ["challenge_of"]

_CARD = """\
---
{header}---

# {name}

This dataset has {count} for tool-using agents, made with fqg-gen.
In each, an agent works on a small database through tools, and code grades what it did.

{sizes}

## Playing a row

Install fqg-gen from its repository. A row needs no other file.

```python
from datasets import load_dataset

from fqg_gen import Episode
from fqg_gen.adapters.dataset import challenge_of

row = load_dataset("FOLDER_OR_NAME", split="{split}")[0]
episode = Episode(challenge_of(row))
episode.call("submit", {{}})  # An agent's calls go here.
print(episode.grade().score)
```

## Columns

| Column | Content |
|---|---|
| `prompt` | The system and user messages, for the agent |
| `tools` | Its tools, as the JSON text of a list of OpenAI functions |
| `answers` | The whole challenge file, with data, plays and rubric. **Keep it from the agent** |
| `challenge`, `family` | The challenge's id, and the name that it shares with its variations |
| `level`, `split`, `kind`, `domain`, `complexity` | Labels to filter by |
| `environment` | The name of the set of tools, for TRL |
| `format` | {format}, the version of these columns |

A family lies wholly in one split, except in casework, which may be divided case by case.
"""


def challenge_of(row: Mapping[str, Any]) -> Challenge:
    """The challenge in a row of `fqg-gen export dataset`."""
    if not isinstance(row, Mapping) or not isinstance(row.get("answers"), str):
        raise UsageError("This is no row of `fqg-gen export dataset`: it has no text in `answers`.")
    if row.get("format") != FORMAT:
        raise UsageError(
            f"This row is in format {brief(row.get('format'))}, and this fqg-gen reads {FORMAT}."
        )
    name = f"The row {brief(row.get('challenge'), 100)}"
    return read_challenge(Document(name, row["answers"].encode(errors="backslashreplace")))


def export_dataset(pack: Pack, out: Path) -> None:
    files = {_file(side): as_lines(_rows(part)) for side, part in splits_of(pack).items()}
    write_folder(out, "dataset", files | {"README.md": _card(pack)})


def _file(side: str) -> str:
    return f"data/{side}.jsonl"


def _rows(pack: Pack) -> Iterator[dict[str, Any]]:
    for entry, challenge in zip(pack.entries, pack, strict=True):
        with naming(challenge.id):
            chat = Chat(challenge)
        # As text, or a table of rows would merge the schemas of different challenges.
        texts = {"tools": json.dumps(chat.tools), "answers": challenge.to_yaml()}
        yield task_row(entry, chat) | labels_of(entry) | texts


def _card(pack: Pack) -> str:
    splits = splits_of(pack)
    data_files = [{"split": side, "path": _file(side)} for side in splits]
    header = {
        "task_categories": ["reinforcement-learning"],
        "tags": ["fqg-gen", "tool-use", "synthetic"],
        "configs": [{"config_name": "default", "data_files": data_files}],
    }
    counts = Counter((entry.level, entry.kind, str(entry.split)) for entry in pack.entries)
    sizes = (
        [str(level), markdown.text(kind), *(f"{counts[level, kind, side]:,}" for side in splits)]
        for level, kind in sorted({key[:2] for key in counts})
    )
    return _CARD.format(
        header=to_yaml(header),
        name=markdown.text(pack.tier),
        count=counted(len(pack), "challenge"),
        sizes=markdown.table(["Level", "Kind", *(f"`{side}`" for side in splits)], sizes),
        split=next(iter(splits)),
        format=FORMAT,
    )
