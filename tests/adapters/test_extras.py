import importlib
import sys

import pytest

from fqg_gen import UsageError
from fqg_gen.workers import open_executor


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "fqg_gen.adapters.gym", raising=False)
    with pytest.raises(UsageError, match=r'needs gymnasium.*pip install "\.\[gym\]"'):
        importlib.import_module("fqg_gen.adapters.gym")


def test_a_scheduler_without_dask_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(UsageError, match=r'pip install "\.\[dask\]"'):
        open_executor(None, "tcp://127.0.0.1:1").__enter__()
