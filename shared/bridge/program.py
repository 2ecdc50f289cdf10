"""Finds the installed program and a Node to run it. Every failure is an OSError that names its remedy."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import hermes_constants


def root() -> Path:
    return Path(hermes_constants.get_default_hermes_root()).absolute()


def remedy(command: str) -> str:
    launcher = re.sub(r'["$`]', r"\\\g<0>", str(root() / "standup" / "hermes-standup"))
    return f'Run: "{launcher}" {command}'


def restore_modes() -> None:
    """`hermes import` drops file modes, which leaves the command dead and the store open to other users."""
    launcher, data = root() / "standup" / "hermes-standup", root() / "profiles" / ".standup"
    with contextlib.suppress(OSError):
        if not os.access(launcher, os.X_OK):
            launcher.chmod(0o755)
    with contextlib.suppress(OSError):
        if (mode := data.stat().st_mode) & 0o077:
            data.chmod(mode & 0o700)


def _find_node(recorded: str) -> str:
    # The Node that ran the install comes first, because SQLite is known to load under it.
    trees = [*sorted(root().glob("tools/node-*"), reverse=True), root() / "node"]
    for candidate in (recorded, *(tree / name for tree in trees for name in ("bin/node", "node")), "node"):
        if found := shutil.which(str(candidate)):
            return found
    if found := hermes_constants.find_node_executable("node"):
        return str(found)
    raise OSError(f"Node.js was not found. Install Node.js 22 or later. {remedy('install')}")


def start(entry: str, *flags: str, stderr: int | None = None) -> subprocess.Popen[bytes]:
    try:
        installed = json.loads((root() / "standup" / "install.json").read_bytes())
        script, node = (root() / "standup" / "program" / installed["program"] / entry), installed["node"]
        script.stat()
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise OSError(f"hermes-standup is not installed in {root()}. Run `npm run setup` in its clone.") from error
    restore_modes()
    # `hermes` need not be on PATH. A git install has it in its checkout, and any other beside this Python.
    checkout = Path(hermes_constants.__file__).parent
    path = os.pathsep.join([*os.get_exec_path(), str(checkout / ".hermes" / "bin"), str(Path(sys.executable).parent)])
    return subprocess.Popen(
        [_find_node(node), *flags, str(script)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        cwd=root(),
        env={**os.environ, "HERMES_HOME": str(root()), "PATH": path},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        start_new_session=True,
    )


def kill(process: subprocess.Popen[bytes]) -> None:
    """Also ends the `hermes` commands that it started, which would otherwise run on with no time limit."""
    with contextlib.suppress(AttributeError, OSError):  # Windows has no process groups.
        os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def run(entry: str, request: bytes, seconds: float) -> str:
    with start(entry, stderr=subprocess.PIPE) as process:
        try:
            output, errors = process.communicate(request, seconds)
        except subprocess.TimeoutExpired:
            kill(process)
            raise OSError(f"hermes-standup gave no answer in {seconds} s. {remedy('doctor')}") from None
    if not output.strip():
        # Node quotes the failing line first, and in a minified program that is very long.
        cause = " ".join(line for line in errors.decode(errors="replace").splitlines() if len(line) < 400)[:600]
        raise OSError(f"hermes-standup exited with {process.returncode}. {cause} {remedy('doctor')}")
    return output.decode(errors="replace").strip()
