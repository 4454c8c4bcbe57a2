"""What the operator reads when the launcher cannot go on."""


class Failure(Exception):
    """One line: what went wrong, then what to do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{' '.join(cause.split()).rstrip('.')}. {remedy}")


def last_line(output: str) -> str:
    """The end of a program's output, which is where most say why they stopped."""
    lines = output.strip().splitlines()
    return lines[-1].strip()[:300] if lines else "no output"
