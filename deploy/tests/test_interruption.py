import subprocess
import sys

SCRIPT = """
import signal
from engage_launcher import interruption

interruption.listen()
try:
    with interruption.deferred():
        signal.raise_signal(signal.SIGTERM)
        print("finished")
    print("went on")
except KeyboardInterrupt:
    print("stopped")
"""


def test_a_stop_waits_until_a_process_has_been_tended():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)

    assert printed.split() == ["finished", "stopped"]
