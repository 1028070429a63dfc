import os
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from tests.loopback import completion
from tests.samples import REFUND, ROOT

# A shell's background job ignores SIGINT, and a child would inherit that.
MAIN = """import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
from fqg_gen.cli import main
main()"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no SIGINT to send.")
def test_ctrl_c_ends_eval_while_the_endpoint_is_silent(server):
    asked = threading.Event()
    server.respond_with(lambda request: asked.set() or replace(completion("Late"), silence=600))
    flags = ["eval", REFUND, "--unchecked", "--base-url", server.url, "--model", "m"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", MAIN, *flags]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert asked.wait(60)
            process.send_signal(signal.SIGINT)
            _, said = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, said.split()) == (1, ["No", "model", "calls", "Aborted!"])
