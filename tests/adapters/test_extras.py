import importlib
import sys

import pytest

from fqg_gen import UsageError


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "fqg_gen.adapters.gym", raising=False)
    with pytest.raises(UsageError, match=r'needs gymnasium.*pip install "\.\[gym\]"'):
        importlib.import_module("fqg_gen.adapters.gym")
