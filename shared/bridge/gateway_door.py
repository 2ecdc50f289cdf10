"""Lets the user speak into the chats of the gateway that this runs in, if Hermes's permission for that is on.

One thread sleeps on a socket that only this user can reach. The wire format is in shared/src/hermes/door.ts.
"""

import atexit
import contextlib
import json
import os
import socket
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import hermes_constants

REQUEST_SECONDS = 5


def open_door(ctx: Any) -> None:
    from gateway.status import get_process_start_time

    pid, home = os.getpid(), hermes_constants.get_hermes_home()
    notes = Path(hermes_constants.get_default_hermes_root()).absolute() / "profiles" / ".standup" / "doors"
    note = notes / f"gateway.{pid}.{ctx.profile_name}.json"
    with contextlib.suppress(OSError):  # With no door, the item says where to answer.
        for folder in (notes.parent, notes):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _sweep(notes)
        _remove(note)
        # A socket's path must be short, and one inside the home would break its backups and clones.
        path = str(Path(tempfile.mkdtemp(prefix="hermes-standup-", dir="/tmp")) / "door")
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(path)
        listener.listen()
        draft = note.with_suffix(".tmp")
        draft.write_text(json.dumps({"pid": pid, "start": get_process_start_time(pid), "socket": path}), "utf-8")
        draft.replace(note)
        atexit.register(_remove, note)
        threading.Thread(target=_listen, args=(listener, ctx, home), name="standup-door", daemon=True).start()


def _remove(note: Path) -> None:
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        path = Path(json.loads(note.read_bytes())["socket"])
        note.unlink()
        if path.is_socket():
            path.unlink()
            path.parent.rmdir()


def _sweep(notes: Path) -> None:
    import psutil

    for note in notes.glob("gateway.[0-9]*.json"):
        if not psutil.pid_exists(int(note.name.split(".")[1])):
            _remove(note)


def _listen(listener: socket.socket, ctx: Any, home: Path) -> None:
    hermes_constants.set_hermes_home_override(str(home))  # One gateway may serve several profiles.
    while True:
        connection, _ = listener.accept()
        connection.settimeout(REQUEST_SECONDS)
        with contextlib.suppress(OSError, ValueError), connection, connection.makefile("rb") as lines:
            connection.sendall(json.dumps(_answer(ctx, json.loads(lines.readline()))).encode() + b"\n")


def _answer(ctx: Any, order: dict[str, Any]) -> dict[str, object]:
    try:
        from .gateway_chat import GatewayChat, Refusal

        try:
            if time.time() * 1000 > order["expires"]:
                raise Refusal("late")
            return GatewayChat(ctx, order["sessionId"]).obey(order)
        except Refusal as refusal:
            return {"refused": str(refusal)}
    except Exception as error:  # Much of what it calls is private, and a later Hermes may have moved it.
        return {"refused": "failed", "cause": f"{type(error).__name__}: {error}"}
