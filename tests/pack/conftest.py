from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from fqg_gen.cli import main
from tests.pack import drafts


def write_pack(*levels, folder="pack", **settings):
    path = Path(folder, "pack.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    header = {"type": "pack", "format": 1, "tier": "test", "complexity": "easy", "per_family": 2}
    path.write_text(yaml.safe_dump(header | settings | {"levels": list(levels)}, sort_keys=False))
    return path


def write_blueprints(*names, folder="pack", **options):
    for name in names:
        drafts.blueprint(name, **options).save(Path(folder, "blueprints", f"{name}.yaml"))
    return list(names)


def tree(folder="pack"):
    """The bytes of every file that would be committed, but for the pack file."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in Path(folder).rglob("*")
        if path.is_file() and ".fqg-gen" not in path.parts and path.name != "pack.yaml"
    }


def changed(before, after):
    return {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}


def run(*arguments, status=0):
    result = CliRunner().invoke(main, ["pack", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def build(*arguments, status=0, folder="pack"):
    return run("build", folder, "--jobs", 1, *arguments, status=status)


@pytest.fixture
def model(server, monkeypatch):
    """An endpoint, named in the environment, that answers every request soundly."""
    server.respond_with(drafts.answer)
    monkeypatch.setenv("FQG_GEN_BASE_URL", server.url)
    monkeypatch.setenv("FQG_GEN_MODEL", "stand-in")
    return server
