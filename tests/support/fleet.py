"""The real fleet, started through `engage up`, with handles to break it."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample

from engage_launcher import probes, processes, state
from tests.support.waiting import until

ENGAGE = (sys.executable, "-m", "engage_launcher")
ENGAGE_UP = (*ENGAGE, "up")
# The first start on a machine downloads the servers.
START_SECONDS = 600


def engage(
    *arguments: object, stdin: bytes | None = None, **variables: str
) -> subprocess.CompletedProcess[bytes]:
    """Run one of the commands that end by themselves."""
    command = [*ENGAGE, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | variables, input=stdin, capture_output=True)


class Fleet:
    """Use as a context manager, or call `start` and `stop`.

    A process is named by its service (with a replica number), or is one of
    `postgres`, `nats`, `minio` and `gateway`. Without `data`, a temporary folder is
    used and removed by `stop`. A variable set to None in `env` is left unset.
    """

    def __init__(
        self,
        *,
        scale: Mapping[str, int] | None = None,
        env: Mapping[str, str | None] | None = None,
        data: Path | None = None,
        demo: bool = False,
        port: int = 0,
        command: Sequence[str] = ENGAGE_UP,
    ) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="engage-fleet-"))
        self.data = data or self._scratch / "data"
        chosen = {
            **os.environ,
            "ENGAGE_ADMIN_EMAIL": "admin@example.com",
            "ENGAGE_ADMIN_PASSWORD": secrets.token_urlsafe(16),
            # Otherwise each worker compiles the whole project again, on every start.
            "PYTHONDONTWRITEBYTECODE": None,
            **(env or {}),
        }
        self._env = {name: value for name, value in chosen.items() if value is not None}
        self.admin_email = self._env.get("ENGAGE_ADMIN_EMAIL", "")
        self.admin_password = self._env.get("ENGAGE_ADMIN_PASSWORD", "")
        self._command = [*command, "--host=127.0.0.1", f"--port={port}", f"--data={self.data}"]
        self._command += [f"--scale={name}={count}" for name, count in (scale or {}).items()]
        self._command += [] if demo else ["--no-demo"]

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> Self:
        self._scratch.mkdir(mode=0o700, exist_ok=True)
        before = state.read(self.data)
        with (self._scratch / "output").open("wb") as output:
            self.launcher = subprocess.Popen(
                self._command, env=self._env, cwd=self._scratch, stdout=output, stderr=output
            )

        def ready() -> state.State | None:
            if self.launcher.poll() is not None:
                logs = sorted((self.data / "logs").glob("*.log"))
                tails = "".join(f"\n--- {log.name}\n{log.read_text()[-2500:]}" for log in logs)
                raise AssertionError(f"engage up ended:\n{self.output()}{tails}")
            now = state.read(self.data)
            fresh = now and now.ready and (not before or now.replicas != before.replicas)
            return now if fresh else None

        try:
            self._started = until(ready, START_SECONDS)
        except BaseException:
            self.stop()
            raise
        self.url = self._started.url
        self.internal_url = self._started.internal_url
        self.services = list(self._started.replicas)
        self.nats_url = self._started.variables["hub"]["ENGAGE_NATS_URL"]
        return self

    @property
    def service_token(self) -> str:
        return self.environment("hub")["ENGAGE_SERVICE_TOKEN"]

    def stop(self) -> None:
        self.launcher.terminate()
        self.launcher.wait(timeout=120)
        shutil.rmtree(self._scratch, ignore_errors=True)

    def output(self) -> str:
        """What `engage up` has printed."""
        return (self._scratch / "output").read_text()

    def environment(self, service: str) -> dict[str, str]:
        """The ENGAGE_* variables that a service runs with."""
        given = {name: value for name, value in self._env.items() if name.startswith("ENGAGE_")}
        return given | (state.read(self.data) or self._started).variables[service]

    def database_url(self, service: str) -> str:
        return self._started.variables[service]["ENGAGE_DATABASE_URL"]

    def replicas(self, name: str) -> range:
        return range(len(self._started.replicas[name]))

    def replica_url(self, name: str, replica: int = 0) -> str:
        """One replica's own address, past the gateway."""
        return f"http://{self._started.replicas[name][replica]}"

    def pid(self, name: str, replica: int = 0) -> int:
        """The process that the launcher started: for a service, gunicorn's master."""
        (program,) = self._programs(name, replica)
        return until(lambda: self.running().get(program))

    def worker_pid(self, name: str, replica: int = 0) -> int:
        """The gunicorn worker, which holds the sockets."""
        pid = self.pid(name, replica)
        return int(until(Path(f"/proc/{pid}/task/{pid}/children").read_text).split()[0])

    def running(self) -> dict[str, int]:
        now = state.read(self.data)
        recorded = now.running.items() if now else ()
        return {name: pid for name, (pid, born) in recorded if processes.birth(pid) == born}

    def kill(self, name: str, replica: int = 0) -> None:
        """SIGKILL a process and its workers. The launcher restarts it."""
        pid = self.pid(name, replica)
        os.killpg(pid, signal.SIGKILL)
        until(lambda: processes.birth(pid) is None)

    def stop_process(self, name: str, replica: int | None = None, *, kill: bool = False) -> None:
        """Stop one replica, or all of them, until `start_process`. With `kill`, by SIGKILL."""
        programs = self._programs(name, replica)
        doomed = [pid for each, pid in self.running().items() if kill and each in programs]
        # Frozen first, so that they cannot heed the launcher's polite signal.
        for pid in doomed:
            os.killpg(pid, signal.SIGSTOP)
        for program in programs:
            (state.held_folder(self.data) / program).touch()
        for pid in doomed:
            os.killpg(pid, signal.SIGKILL)
        until(lambda: self.running().keys().isdisjoint(programs), 60)

    def start_process(self, name: str, replica: int | None = None) -> None:
        """Start it again. Follow with `wait_ready` once nothing else is missing."""
        programs = self._programs(name, replica)
        for program in programs:
            (state.held_folder(self.data) / program).unlink(missing_ok=True)
        until(lambda: self.running().keys() >= set(programs), 60)

    def wait_ready(self, timeout: float = 120) -> None:
        """Wait until everything that was not stopped on purpose runs and answers."""
        held = {file.name for file in state.held_folder(self.data).iterdir()}
        health = {
            f"{name}-{replica}": f"http://{address}/api/v1/{name}/healthz"
            for name, addresses in self._started.replicas.items()
            for replica, address in enumerate(addresses)
        }
        health["gateway"] = f"{self.url}/{'livez' if held else 'healthz'}"
        if "minio" in self._started.running:
            store = self._started.variables["hub"]["ENGAGE_S3_ENDPOINT"]
            health["minio"] = f"{store}/minio/health/cluster"
        until(lambda: self.running().keys() >= self._started.running.keys() - held, timeout)
        urls = [url for program, url in health.items() if program not in held]
        until(lambda: all(map(probes.answers, urls)), timeout)

    def metric(self, name: str, metric: str, replica: int = 0, **labels: str) -> list[float]:
        """One replica's samples of a metric that have these labels."""
        return [
            sample.value
            for sample in self._scrape(name, replica)
            if sample.name == metric and labels.items() <= sample.labels.items()
        ]

    def wait_delivered(self, timeout: float = 120) -> None:
        """Wait until every committed message has been sent, and stored by all who read it."""

        def behind(metric: str) -> bool:
            return any(not (now := self.metric(name, metric)) or any(now) for name in self.services)

        until(
            lambda: not (behind("engage_outbox_backlog") or behind("engage_consumer_lag")), timeout
        )

    def _scrape(self, name: str, replica: int) -> list[Sample]:
        with probes.direct.open(f"{self.replica_url(name, replica)}/metrics", timeout=60) as reply:
            families = text_string_to_metric_families(reply.read().decode())
        return [sample for family in families for sample in family.samples]

    def log(self, name: str, replica: int | None = None) -> str:
        files = (self.data / "logs" / f"{each}.log" for each in self._programs(name, replica))
        return "".join(file.read_text(errors="replace") for file in files)

    def _programs(self, name: str, replica: int | None) -> list[str]:
        if name not in self._started.replicas:
            assert name in self._started.running, f"The fleet has no process called {name}"
            return [name]
        every = [f"{name}-{number}" for number in range(len(self._started.replicas[name]))]
        return every if replica is None else [every[replica]]
