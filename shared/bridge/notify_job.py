"""Runs `hermes-standup notify`, or the morning report, as a Hermes script job. Written by `hermes-standup install`."""

import contextlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).absolute().parent.parent
LAUNCHER = ROOT / "standup" / ("hermes-standup.cmd" if os.name == "nt" else "hermes-standup")
FAILURE = Path(__file__).with_suffix(".failed")
LAST_RESULT = Path(__file__).with_suffix(".last")
SECONDS = 90
# Hermes gives a script no arguments, so install writes this file under one name for each job.
IS_MORNING = "morning" in Path(__file__).stem
ARGUMENTS = ["report", "--message"] if IS_MORNING else ["notify"]
STOPPED = "Morning reports have stopped" if IS_MORNING else "Notifications have stopped"


def own_job() -> dict[str, Any]:
    """What Hermes has recorded of this script's job, or nothing."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        jobs = json.loads((ROOT / "cron" / "jobs.json").read_bytes())["jobs"]
        return next((job for job in jobs if job.get("script") == Path(__file__).name), {})
    return {}


def speak() -> str | None:
    """Lets the message through to stdout, and returns the cause if there was a failure."""
    path = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    env = {**os.environ, "HERMES_HOME": str(ROOT), "PATH": path, "HERMES_STANDUP_JOB": Path(__file__).name}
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
    job = own_job()
    # Should this run fail, Hermes overwrites the result that tells whether the last message arrived.
    with contextlib.suppress(OSError):
        LAST_RESULT.touch(0o600, exist_ok=False)
        LAST_RESULT.write_bytes(json.dumps([job]).encode())
    cause = speak()
    if cause is None:
        FAILURE.unlink(missing_ok=True)
        LAST_RESULT.unlink(missing_ok=True)
        return None
    # Hermes alerts on every failing tick, so a streak fails only until one alert has arrived.
    error = job.get("last_delivery_error")
    reported = FAILURE.exists() and (not error or "delivered without thread_id" in error)
    with contextlib.suppress(OSError):
        FAILURE.write_bytes(cause.encode())
    launcher = re.sub(r'["$`]', r"\\\g<0>", str(LAUNCHER))
    return None if reported else f'{STOPPED}: {cause}\nThis is said once. Run: "{launcher}" doctor'


if __name__ == "__main__":
    sys.exit(main())
