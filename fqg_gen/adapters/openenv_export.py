"""A folder that serves a pack by itself, with the files that OpenEnv's hub wants.

No index has fqg-gen, so the folder carries a copy of its code. Only that copy reads the folder's
challenges, whose layout therefore needs no version.
"""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from string import Template

from fqg_gen.adapters.folder import write_folder
from fqg_gen.adapters.tasks import labels_of
from fqg_gen.english import counted
from fqg_gen.pack.loading import Entry, Pack
from fqg_gen.review import markdown
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming

_TEMPLATES = Path(__file__).with_name("openenv_files")
_INDEX = "index.json"


def export_openenv(pack: Pack, out: Path) -> None:
    # It names a Python package, and comes from a file that anyone may have written.
    name = re.sub(r"^[^a-z]+|[^a-z0-9]", "", pack.tier.lower())[:40] or "pack"
    values = {
        "name": name,
        "Name": name.capitalize(),
        "title": markdown.text(pack.tier),
        "count": counted(len(pack), "challenge"),
        "dependencies": json.dumps(_dependencies(), indent=4),
    }
    files = {
        path.relative_to(_TEMPLATES).with_suffix("").as_posix(): Template(
            path.read_text(encoding="utf-8")
        ).substitute(values)
        for path in sorted(_TEMPLATES.rglob("*.in"))
    }
    files |= {f"server/challenges/{file}": text for file, text in _challenges(pack).items()}
    files |= {f"server/vendor/fqg_gen/{file}": text for file, text in _own_code().items()}
    write_folder(out, "openenv", files)


def load_exported(folder: Path) -> Pack:
    """The challenges that an export holds, with the levels and the split of their pack."""
    entries = (
        Entry(**labels, tier=folder.name, path=folder / file, _blueprint=folder, _tags=None)
        for file, labels in json.loads((folder / _INDEX).read_bytes()).items()
    )
    return Pack(folder.name, tuple(entries))


def _challenges(pack: Pack) -> dict[str, str]:
    files, index = {}, {}
    for number, (entry, challenge) in enumerate(zip(pack.entries, pack, strict=True)):
        with naming(entry.id):
            Chat(challenge)
        # Numbered, since an id may be any text. A folder on the hub takes 10,000 files.
        file = f"{number // 1000}/{number}.yaml"
        files[file], index[file] = challenge.to_yaml(), {"id": entry.id, **labels_of(entry)}
    return files | {_INDEX: json.dumps(index, indent=2) + "\n"}


def _own_code() -> dict[str, str]:
    package = Path(__file__).parent.parent
    return {
        path.relative_to(package).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(package.rglob("*.py"))
    } | {"LICENSE": distribution("fqg-gen").read_text("licenses/LICENSE") or ""}


def _dependencies() -> list[str]:
    stated = (line.partition(";") for line in distribution("fqg-gen").requires or ())
    return [needed.strip() for needed, _, extra in stated if not extra or "openenv" in extra]
