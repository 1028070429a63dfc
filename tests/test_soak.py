from benchmarks.soak import soak
from fqg_gen import load_pack
from tests.samples import ROOT


def test_malformed_calls_raise_nothing_and_leave_nothing_behind():
    challenges = list(load_pack(ROOT / "generated" / "starter"))[::7]
    assert list(soak(challenges, 300))[-1] > 2000
