"""PostgreSQL, NATS and MinIO, each private to one data folder and listening on loopback."""

import shutil
import signal
import subprocess
from pathlib import Path

from engage_launcher import credentials, folders, probes, processes
from engage_launcher.binaries import Binaries
from engage_launcher.credentials import Credentials
from engage_launcher.failure import Failure, last_line
from engage_launcher.network import LOOPBACK
from engage_launcher.processes import OWN_FOLDER, Program

CONNECTIONS_PER_PROCESS = 10
MAX_REPLICAS = 6
PLAIN = {"PATH": "/usr/bin:/bin", "LC_ALL": "C", "TZ": "UTC"}


def connection_limit(replicas: int) -> int:
    """A role's limit. The spare replica is the overlap of a rolling restart."""
    return CONNECTIONS_PER_PROCESS * (replicas + 1)


def postgres(
    binaries: Binaries, data: Path, keys: Credentials, port: int, connections: int
) -> Program:
    folder = data / "postgres"
    if not folder.exists():
        _create_cluster(binaries, folder, keys)
    _private_folder(folder)
    # We hold the data folder's lock, so after a power cut this names somebody else's process.
    status = folder / "postmaster.pid"
    status.unlink(missing_ok=True)

    def is_ready() -> bool:
        try:
            return status.read_text().split()[-1:] == ["ready"]
        except FileNotFoundError:
            return False

    settings = {
        "listen_addresses": LOOPBACK,
        "port": port,
        "unix_socket_directories": "",
        "max_connections": connections,
        # A large ranking reads its ledger at random. Buffers cost no memory until they are used.
        "shared_buffers": "512MB",
        # Compiling a query takes longer than any of ours runs.
        "jit": "off",
        # A failed statement would be logged with its values, which may be tokens or names.
        "log_min_error_statement": "panic",
        "log_error_verbosity": "terse",
    }
    options = (f"--{name}={value}" for name, value in settings.items())
    command = (str(binaries.postgres), "-D", OWN_FOLDER, *options)
    return Program(
        "postgres", command, folder, PLAIN, is_ready, drops_root=True, stop_signal=signal.SIGINT
    )


def nats(binaries: Binaries, data: Path, keys: Credentials, port: int) -> Program:
    folder = _private_folder(data / "nats")
    folders.write_private(folder / "nats.conf", credentials.nats_configuration(keys))
    processes.hand_over(folder / "nats.conf")
    command = (
        *(str(binaries.nats), "--config", "nats.conf", "--addr", LOOPBACK, "--port", str(port)),
        *("--jetstream", "--store_dir", OWN_FOLDER),
    )
    return Program(
        "nats", command, folder, PLAIN, lambda: probes.greets(port, b"INFO"), drops_root=True
    )


def minio(binaries: Binaries, data: Path, keys: Credentials, port: int) -> Program:
    folder = _private_folder(data / "minio")
    environment = PLAIN | {
        "HOME": OWN_FOLDER,
        "MINIO_ROOT_USER": credentials.ACCOUNT,
        "MINIO_ROOT_PASSWORD": credentials.minio_password(keys),
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
    }
    address = f"{LOOPBACK}:{port}"
    command = (str(binaries.minio), "server", "--address", address, f"{OWN_FOLDER}/objects")
    health = f"http://{address}/minio/health/cluster"
    return Program(
        "minio", command, folder, environment, lambda: probes.answers(health), drops_root=True
    )


def _private_folder(path: Path) -> Path:
    path.mkdir(exist_ok=True)
    path.chmod(0o700)
    return processes.hand_over(path)


def _create_cluster(binaries: Binaries, folder: Path, keys: Credentials) -> None:
    """Built beside its place and then moved, so an interrupted first start leaves no half."""
    draft = folder.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    _private_folder(draft)
    user = processes.server_user()

    def run(*command: str | Path, statements: str = "") -> None:
        done = subprocess.run(
            command,
            input=statements,
            cwd=draft,
            env=PLAIN,
            user=user,
            group=user,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            remedy = "Choose another folder with --data."
            raise Failure(f"Could not create the database: {last_line(done.stderr)}", remedy)

    owner = credentials.OWNER
    run(binaries.initdb, "-D", OWN_FOLDER, "-U", owner, "--encoding=UTF8", "--locale=C.UTF-8")
    (draft / "pg_hba.conf").write_text(f"host all all {LOOPBACK}/32 scram-sha-256\n")
    run(
        *(binaries.postgres, "--single", "-D", OWN_FOLDER, "--exit_on_error=on", "postgres"),
        statements=f"ALTER ROLE {owner} PASSWORD '{keys.password(owner)}'\n"
        f"CREATE DATABASE {credentials.DATABASE}\n",
    )
    draft.rename(folder)
