"""What is kept of each release, in tests/releases/<version>."""

import json
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "tests" / "releases"


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return self.folder.name

    @property
    def backup(self):
        return self.folder / "throw-away-backup.zip"

    @property
    def demo(self):
        """The login, tokens and exports that go with the backup."""
        return self.folder / "throw-away-demo.json"

    @property
    def names(self):
        return self.folder / "names.txt"

    @property
    def services(self):
        return sorted(file.stem for file in self.folder.glob("openapi/*.json"))

    def openapi(self, service):
        return self.folder / "openapi" / f"{service}.json"


RELEASES = [Release(folder) for folder in sorted(FOLDER.glob("[0-9]*"))]


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def write(file, value):
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(value, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
