"""Hub's files, out of the store and back."""

import shutil
from collections.abc import Container, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from zipfile import ZipFile, ZipInfo

from minio import Minio
from minio.error import MinioException, S3Error
from urllib3.exceptions import HTTPError

from engage_launcher.backups import archive
from engage_launcher.backups.archive import Backup
from engage_launcher.failure import Failure


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (MinioException, HTTPError) as error:
        cause = error.code if isinstance(error, S3Error) else "it cannot be reached"
        remedy = "Check that it runs, and the ENGAGE_S3_* variables."
        raise Failure(f"The asset store failed: {cause}", remedy) from error


@dataclass(frozen=True)
class Bucket:
    client: Minio
    name: str

    def copy_out(self, entries: ZipFile, *, besides: Container[str]) -> list[str]:
        with _explained():
            return [
                name for name in self._list() if name not in besides and self._get(name, entries)
            ]

    def copy_in(self, backup: Backup, undo: ExitStack) -> None:
        """Leaves in `undo` the removal of each file that it adds."""
        with _explained():
            if not self.client.bucket_exists(self.name):
                self.client.make_bucket(self.name)
            # A file's name is the digest of its content.
            for name in sorted(set(backup.manifest.assets).difference(self._list())):
                entry = backup.entries.getinfo(archive.asset_entry(name))
                undo.callback(self._remove, name)
                with backup.entries.open(entry) as content:
                    self.client.put_object(self.name, name, content, entry.file_size)  # type: ignore[arg-type]

    def _list(self) -> list[str]:
        if not self.client.bucket_exists(self.name):
            return []
        found = self.client.list_objects(self.name, recursive=True)
        return [each.object_name for each in found if each.object_name]

    def _get(self, name: str, entries: ZipFile) -> bool:
        """False if the file was deleted after it was listed."""
        try:
            reply = self.client.get_object(self.name, name)
        except S3Error as error:
            if error.code == "NoSuchKey":
                return False
            raise
        # Not compressed: pictures, sound and video already are.
        stored = ZipInfo(archive.asset_entry(name))
        with closing(reply), entries.open(stored, "w", force_zip64=True) as entry:
            shutil.copyfileobj(reply, entry)
        return True

    def _remove(self, name: str) -> None:
        with suppress(MinioException, HTTPError):
            self.client.remove_object(self.name, name)
