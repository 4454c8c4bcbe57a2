"""The bucket, through the plainest S3 calls, so that any compatible store will do."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated

import structlog
import urllib3
from minio import Minio
from minio.error import MinioException, S3Error
from pydantic import Field, SecretStr

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.config import Environment, Origin

_CHUNK = 256 * 1024

log = structlog.get_logger()


class StoreSettings(Environment):
    s3_endpoint: Origin
    s3_access_key: str
    s3_secret_key: SecretStr
    s3_bucket: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$")] = (
        "engage-assets"
    )
    s3_region: Annotated[str, Field(pattern=r"^[\w-]+$")] | None = None


@cache
def settings() -> StoreSettings:
    return StoreSettings.load()


@cache
def _client() -> Minio:
    scheme, _, host = settings().s3_endpoint.partition("://")
    # The SDK's own pool waits five minutes, five times over.
    pool = urllib3.PoolManager(maxsize=10, timeout=urllib3.Timeout(connect=3, read=20), retries=1)
    return Minio(
        host,
        access_key=settings().s3_access_key,
        secret_key=settings().s3_secret_key.get_secret_value(),
        region=settings().s3_region,
        secure=scheme == "https",
        http_client=pool,
    )


@contextmanager
def _bucket() -> Iterator[str]:
    try:
        yield settings().s3_bucket
    except (MinioException, urllib3.exceptions.HTTPError) as error:
        if isinstance(error, S3Error) and error.code == "NoSuchKey":
            raise Refused("not_found") from error
        log.warning("store_unavailable", cause=str(error))
        raise Refused("store_unavailable") from error


def ensure_bucket() -> None:
    with _bucket() as bucket:
        if not _client().bucket_exists(bucket):
            try:
                _client().make_bucket(bucket)
            except S3Error as error:
                if error.code != "BucketAlreadyOwnedByYou":
                    raise


def put(file: Path) -> None:
    with _bucket() as bucket:
        _client().fput_object(bucket, file.name, str(file), num_parallel_uploads=1)


def read(name: str) -> tuple[int, Iterator[bytes]]:
    """An object's length, and its bytes a chunk at a time."""
    with _bucket() as bucket:
        reply = _client().get_object(bucket, name)

    def chunks() -> Iterator[bytes]:
        try:
            yield from reply.stream(_CHUNK)
        finally:
            reply.close()
            reply.release_conn()

    return int(reply.headers["Content-Length"]), chunks()


def remove(name: str) -> None:
    with _bucket() as bucket:
        _client().remove_object(bucket, name)
