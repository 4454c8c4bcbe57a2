"""What the operator reads when the launcher cannot go on."""

import re


class Failure(Exception):
    """One line: what went wrong, then what to do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{' '.join(cause.split()).rstrip('.')}. {remedy}")


def last_line(output: str) -> str:
    """Why a program stopped: the last exception in its output, or else its last line."""
    # A service's log is JSON, in which a traceback's line breaks are escaped.
    output = re.sub(r'\\n|"}$', "\n", output, flags=re.MULTILINE)
    lines = re.findall(r"^[\w.]*Error: .*", output, re.MULTILINE) or output.strip().splitlines()
    return lines[-1].strip()[:300] if lines else "no output"
