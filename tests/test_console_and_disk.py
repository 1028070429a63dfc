"""What every command does with a narrow console and with a full disk."""

import errno
import os
from pathlib import Path

from click.testing import CliRunner

from fqg_gen.cli import main
from tests.pack import drafts
from tests.samples import REFUND, edited, run


def test_text_that_the_console_lacks_is_spelt_out():
    drafts.blueprint("one", title="返金").save("one.yaml")
    challenge = str(edited(REFUND, ("Refund it in full", "返金 it in full")))
    for arguments in (["new", "--blueprint", "one.yaml"], ["play", challenge], ["show", challenge]):
        runner = CliRunner(charset="cp1252")
        result = runner.invoke(main, arguments, b"\x81\n", catch_exceptions=False)
        assert r"\u8fd4\u91d1" in result.stdout


def test_a_full_disk_names_the_file(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    result = run("export", "tasks", REFUND, "--out", "tasks.jsonl", "--unchecked")
    assert (result.exit_code, result.stderr.endswith("left on device: 'tasks.jsonl'\n")) == (
        1,
        True,
    )
    assert not list(Path().iterdir())
