import os
import re
import subprocess
import sys


def loadtest(fleet, *arguments, password=None):
    login = {
        "ENGAGE_ADMIN_EMAIL": fleet.admin_email,
        "ENGAGE_ADMIN_PASSWORD": password or fleet.admin_password,
    }
    command = (sys.executable, "-m", "engage_launcher", "loadtest", *arguments)
    return subprocess.run(command, env=os.environ | login, capture_output=True, text=True)


def test_a_crowd_plays_is_counted_and_leaves_no_event_behind(fleet, sql):
    done = loadtest(fleet, fleet.url, "--players=40", "--questions=1")

    assert done.returncode == 0, done.stderr
    assert re.search(r"Answers confirmed +40\n", done.stdout)
    assert re.search(r"Wrong totals in the ranking +0\n", done.stdout)
    assert not sql("hub", "SELECT id FROM events WHERE name = 'Load test'")


def test_a_bad_address_or_login_gets_its_cause(fleet):
    assert "as in http://" in loadtest(fleet, "localhost").stderr

    refused = loadtest(fleet, fleet.url, password="not the password")

    assert refused.returncode == 1
    assert "POST /hub/login" in refused.stderr
    assert "Traceback" not in refused.stderr
