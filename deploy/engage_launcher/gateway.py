"""Fill in the gateway's one template, for this machine or for a container."""

import grp
import pwd
import resource
import shutil
import stat
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import jinja2

from engage_launcher import folders, probes, processes, servers
from engage_launcher.entrance import Entrance
from engage_launcher.failure import Failure
from engage_launcher.processes import OWN_FOLDER, Program

OPEN_FILES = 20_000


@dataclass(frozen=True)
class Site:
    public: str
    internal: str
    upstreams: Mapping[str, Sequence[str]]
    web_root: str
    scratch: str
    entrance: Entrance
    resolver: str | None = None
    """The DNS server through which to follow replicas. Without it, names are looked up once."""
    connect_seconds: int = 15
    open_files: int = OPEN_FILES


def render(site: Site) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders.gateway_source()),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("nginx.conf.j2").render(asdict(site))


def program(
    nginx: Path,
    folder: Path,
    public: str,
    internal: str,
    upstreams: Mapping[str, Sequence[str]],
    entrance: Entrance,
) -> Program:
    folder.mkdir()
    folder.chmod(0o755)
    _place_web(folder / "web")
    site = Site(
        public=public,
        internal=internal,
        upstreams=upstreams,
        web_root=f"{OWN_FOLDER}/web",
        scratch=OWN_FOLDER,
        entrance=entrance,
        open_files=min(OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1]),
    )
    (folder / "nginx.conf").write_text(render(site))
    command: tuple[str, ...] = (str(nginx), "-p", OWN_FOLDER, "-c", "nginx.conf", "-e", "stderr")
    if user := processes.server_user():
        # The master stays root, to take port 80; the workers, which read the requests, do not.
        command += ("-g", f"user {pwd.getpwuid(user).pw_name} {grp.getgrgid(user).gr_name};")
    alive = f"http://{internal}/livez"
    return Program("gateway", command, folder, servers.PLAIN, lambda: probes.answers(alive))


def _place_web(place: Path) -> None:
    built = folders.web_root()
    if not (built / "index.html").is_file():
        raise Failure(f"There is no front end in {built}", "Start with bin/up, which builds it.")
    index_is_public = (built / "index.html").stat().st_mode & stat.S_IROTH
    if not processes.server_user() or (folders.open_to_everyone(built) and index_is_public):
        # A link, so that a rebuilt front end shows without a restart.
        place.symlink_to(built)
        return
    shutil.copytree(built, place)
    for path in (place, *place.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
