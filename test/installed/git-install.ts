import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { ScratchHome } from "../records/scratch-home.ts";
import type { HermesInstall } from "../rig/hermes-install.ts";
import { scratchEnv } from "../rig/offline-home.ts";

const LAY_OUT = `
import importlib.metadata, importlib.util, json, shutil, sys, sysconfig
from pathlib import Path

root, launcher = map(Path, sys.argv[1:])
launcher.parent.mkdir(parents=True)
command = Path(sys.executable).with_name("hermes")
if importlib.util.find_spec("pm"):
    from hermes_cli._launchers import ensure_install_launchers
    from pm.environments import install_state_dir

    def write(path, value):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(value))

    packages, checkout = Path(sysconfig.get_path("purelib")), root / "hermes-agent"
    (checkout / ".git").mkdir(parents=True)
    owners = importlib.metadata.packages_distributions()
    for name in [name for name, owner in owners.items() if owner == owners["hermes_cli"]]:
        if (packages / f"{name}.py").exists():
            shutil.copy(packages / f"{name}.py", checkout)
        elif name in ("hermes_cli", "pm"):  # Hermes finds its checkout from where these really lie.
            shutil.copytree(packages / name, checkout / name)
        else:
            (checkout / name).symlink_to(packages / name)
    (checkout / "pyproject.toml").touch()
    write(checkout / "install-stamp.json", {"updateMechanism": "self"})

    python = root / "tools/python/bin/python3"
    write(root / "tools/facts.json", {"packages": {"python": {"entry": "python"}}})
    python.parent.mkdir(parents=True)
    python.symlink_to(Path(sys.executable).resolve())

    venv = install_state_dir(checkout) / "environments/first/venv"
    venv.mkdir(parents=True)
    for name in ("bin", "lib", "pyvenv.cfg"):
        (venv / name).symlink_to(Path(sys.prefix) / name)
    write(install_state_dir(checkout) / "facts.json", {"packages": {"venv": {"environment": str(venv)}}})
    command = ensure_install_launchers(checkout, checkout / ".hermes/bin")[0]
launcher.write_text(f'#!/bin/sh\\nexec "{command}" "$@"\\n')
launcher.chmod(0o755)
`;

/**
 * Lays this Hermes out in `user`'s home as its git installer would, and returns the command: a shell launcher with no
 * Python beside it. Releases with their own package manager also get a bare Python, and dependencies under `installs/`.
 */
export function gitInstall({ python }: HermesInstall, user: ScratchHome): string {
  const launcher = join(user.dir, ".local/bin/hermes");
  execFileSync(python as string, ["-c", LAY_OUT, user.root, launcher], { env: scratchEnv(user), cwd: user.dir });
  return launcher;
}
