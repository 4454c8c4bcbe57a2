"""The build hook: finds the services, and puts the front end and the gateway in the wheel."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        self.scratch = Path(tempfile.mkdtemp(prefix="engage-build-"))
        packages = sorted(root.glob("services/*/engage_*"))

        if version == "editable":
            paths = self.scratch / "_engage_services.pth"
            paths.write_text("".join(f"{package.parent}\n" for package in packages))
            build_data["force_include_editable"][str(paths)] = paths.name
            return

        sys.path.insert(0, str(root / "deploy"))
        from engage_launcher import frontend

        frontend.build(root, self.scratch / "web")
        build_data["force_include"] |= {
            **{str(package): package.name for package in packages},
            str(self.scratch / "web"): "engage_launcher/bundle/web",
            str(root / "gateway"): "engage_launcher/bundle/gateway",
        }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
