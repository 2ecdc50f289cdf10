"""Runs `hermes-standup notify`, or the morning report, as a Hermes script job. Written by `hermes-standup install`."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).absolute().parent.parent
LAUNCHER = ROOT / "standup" / ("hermes-standup.cmd" if os.name == "nt" else "hermes-standup")
FAILURE = Path(__file__).with_suffix(".failed")
SECONDS = 90
# Hermes gives a script no arguments, so install writes this file under one name for each job.
IS_MORNING = Path(__file__).stem.endswith("morning")
ARGUMENTS = ["report", "--message"] if IS_MORNING else ["notify"]
STOPPED = "Morning reports have stopped" if IS_MORNING else "Notifications have stopped"


def speak() -> str | None:
    """Lets the message through to stdout, and returns the cause if there was a failure."""
    path = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    env = {**os.environ, "HERMES_HOME": str(ROOT), "PATH": path, "HERMES_STANDUP_JOB": "1"}
    command = [LAUNCHER] if os.name == "nt" else [Path("/bin/sh"), LAUNCHER]  # `hermes import` drops its mode.
    try:
        done = subprocess.run([*command, *ARGUMENTS], env=env, stderr=subprocess.PIPE, timeout=SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if done.returncode == 0:
        return None
    return done.stderr.decode(errors="replace").strip()[:1000] or f"It exited with {done.returncode}."


def main() -> str | None:
    if ROOT.parent.name == "profiles":
        return None  # A clone's copy of the job would take the team's messages to the clone's channel.
    cause = speak()
    if cause is None:
        FAILURE.unlink(missing_ok=True)
        return None
    # Hermes alerts on every failing tick, so only the first of a streak fails.
    reported = FAILURE.exists()
    with contextlib.suppress(OSError):
        FAILURE.write_bytes(cause.encode())
    launcher = re.sub(r'["$`]', r"\\\g<0>", str(LAUNCHER))
    return None if reported else f'{STOPPED}: {cause}\nThis is said once. Run: "{launcher}" doctor'


if __name__ == "__main__":
    sys.exit(main())
