"""Notes what Hermes's databases do not: a waiting approval, a failed model call, and the process behind a terminal.

Each fact is one small file, named for what it is about, so plugins that note the same fact write the same file.
No tool call is hooked. shared/src/hermes/hook-records.ts reads the files and decides what they mean.
"""

import contextlib
import functools
import hashlib
import json
import os
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import hermes_constants

# A gateway records its own chats.
TERMINALS = {"cli", "tui", "desktop", "acp"}
UNATTENDED = {"cron", "subagent", "curator", "api_server", "webhook"}
TEXT_LIMIT = 2000
# An owner's note outlasts its process, as the proof that the chat is dead.
KEEP_SECONDS = {"owner": 2 * 3600, "failure": 90 * 86400, "chat-failure": 30 * 86400}
SWEEP_EVERY_SECONDS = 600


def register_hooks(ctx: Any) -> None:
    from hermes_cli.plugins import VALID_HOOKS

    recorder = Recorder(ctx)
    hooks: dict[str, Callable[..., None]] = {
        "pre_llm_call": recorder.turn_began,
        "on_session_finalize": recorder.chat_closed,
        "pre_approval_request": recorder.approval_asked,
        "post_approval_response": recorder.approval_ended,
        "on_human_input_request": recorder.input_asked,
        "on_human_input_resolved": recorder.input_ended,
        "api_request_error": recorder.call_failed,
        "post_api_request": recorder.call_succeeded,
    }
    for name, hook in hooks.items():
        if name in VALID_HOOKS:
            ctx.register_hook(name, _harmless(hook))


def _harmless(hook: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(hook)
    def call(**event: object) -> None:
        with contextlib.suppress(Exception):  # A full disk must not cost the agent its turn.
            hook(**event)

    return call


def _redacted(text: object) -> str:
    from agent.redact import redact_sensitive_text

    # Cut late, because half a token is not recognised.
    return str(redact_sensitive_text(str(text or "")[: TEXT_LIMIT * 4], force=True))[:TEXT_LIMIT]


def _short(about: object) -> str:
    return hashlib.sha256(str(about).encode()).hexdigest()[:16]


def _own_name(kind: str, about: object) -> str:
    return f"{kind}.{os.getpid()}.{_short(about)}.json"


class Recorder:
    def __init__(self, ctx: Any) -> None:
        self._ctx = ctx
        # A copy of the default profile leaves `profiles` out.
        self._folder = Path(hermes_constants.get_default_hermes_root()).absolute() / "profiles" / ".standup-hooks"
        self._waits: dict[str, str] = {}
        self._swept_at = 0.0

    def turn_began(self, session_id: str = "", platform: str = "", **_: object) -> None:
        name = _own_name("owner", session_id)
        if platform in TERMINALS and not (self._folder / name).exists():
            self._write(name, {"kind": "owner", "sessionId": session_id, "task": os.environ.get("HERMES_KANBAN_TASK")})
        self._sweep()

    def chat_closed(self, session_id: str = "", **_: object) -> None:
        self._remove(_own_name("owner", session_id))

    def approval_asked(self, surface: str = "", command: str = "", description: str = "", **event: Any) -> None:
        if surface != "smart":  # There a model decides, and nobody is asked.
            self._wait({"kind": "approval", "command": _redacted(command), "why": _redacted(description)}, event)

    def approval_ended(self, **_: object) -> None:
        self._end_wait(_own_name("wait", threading.get_ident()))

    def input_asked(self, kind: str = "", prompt: str = "", **event: Any) -> None:
        if kind == "sudo":
            self._wait({"kind": "sudo", "command": _redacted(prompt)}, event)

    def input_ended(self, kind: str = "", **_: object) -> None:
        if kind == "sudo":
            self.approval_ended()

    def call_failed(self, session_id: str = "", error: dict[str, str] | None = None, **event: object) -> None:
        facts = ("status_code", "reason", "retryable", "retry_count", "max_retries", "provider", "model")
        record = {fact: event.get(fact) for fact in facts}
        record |= {"sessionId": session_id, "message": _redacted((error or {}).get("message"))}
        name = f"failure.{self._ctx.profile_name}.json"
        self._write(name, {**record, "kind": "failure", "since": self._failing_since(name)})
        # A success elsewhere ends the profile's failure, but does not answer this chat.
        if event.get("platform") not in TERMINALS | UNATTENDED:
            self._write(f"chat-failure.{_short(session_id)}.json", {**record, "kind": "chat-failure"})

    def call_succeeded(self, session_id: str = "", **_: object) -> None:
        self._remove(f"failure.{self._ctx.profile_name}.json")
        self._remove(f"chat-failure.{_short(session_id)}.json")
        # Hermes 0.19 reports no end for an approval that it could not deliver.
        for name, waiting in list(self._waits.items()):
            if waiting == session_id:
                self._end_wait(name)

    def _failing_since(self, name: str) -> float:
        try:
            return float(json.loads((self._folder / name).read_bytes())["since"])
        except (OSError, ValueError, KeyError, TypeError):
            return time.time()

    def _wait(self, record: dict[str, object], event: dict[str, Any]) -> None:
        # Hermes 0.19 names the chat only at the start of the turn's id.
        session_id = event.get("session_id") or str(event.get("turn_id") or "").split(":")[0]
        name = _own_name("wait", threading.get_ident())  # A thread waits for one thing at a time.
        self._waits[name] = session_id
        call = event.get("tool_call_id") or event.get("request_id")
        self._write(name, {**record, "sessionId": session_id, "call": call})

    def _end_wait(self, name: str) -> None:
        self._waits.pop(name, None)
        self._remove(name)

    def _remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)

    def _write(self, name: str, record: dict[str, object]) -> None:
        from gateway.status import get_process_start_time

        pid = os.getpid()
        # One process may serve several profiles, so the name is read each time.
        stamp = {"agent": self._ctx.profile_name, "at": time.time(), "pid": pid, "start": get_process_start_time(pid)}
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(prefix=f"draft.{pid}.", dir=self._folder)
        with open(handle, "w", encoding="utf-8") as file:
            json.dump({**record, **stamp}, file, default=str)
        os.replace(draft, self._folder / name)

    def _sweep(self) -> None:
        """Removes what killed processes left, and failures of long ago."""
        now = time.time()
        if now - self._swept_at < SWEEP_EVERY_SECONDS:
            return
        self._swept_at = now
        import psutil

        for path in self._folder.glob("*.*.*"):
            kind, pid, _ = path.name.split(".", 2)
            if kind.endswith("failure") or not (pid.isdigit() and psutil.pid_exists(int(pid))):
                with contextlib.suppress(OSError):
                    if now - path.stat().st_mtime >= KEEP_SECONDS.get(kind, 0):
                        path.unlink()
