"""The agent's side of a plugin: each tool call is one short run of the TypeScript program."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
TOOL_SECONDS = 30
NOTE_SECONDS = 3


def register(ctx: Any) -> None:
    schemas = json.loads((FOLDER / "tools.json").read_bytes())
    for schema in schemas:
        ctx.register_tool(schema["name"], FOLDER.name, schema, _handler(ctx, schema["name"]))
    if schemas:
        ctx.register_hook("pre_llm_call", _first_turn_note)


def _run(request: dict[str, object], seconds: float) -> str:
    from .program import run  # Every agent loads this plugin at start-up, and most never call it.

    return run("tool.cjs", json.dumps(request).encode(), seconds)


def _handler(ctx: Any, tool: str) -> Callable[..., str]:
    def handle(args: object, session_id: str | None = None, **_: object) -> str:
        # One process may serve several profiles, so the name is read on each call.
        caller = {"agent": ctx.profile_name, "sessionId": session_id, "taskId": os.environ.get("HERMES_KANBAN_TASK")}
        try:
            return _run({"tool": tool, "args": args, **caller}, TOOL_SECONDS)
        except OSError as error:
            return json.dumps({"error": f"{tool} is unavailable. Carry on without it, and tell the user: {error}"})

    return handle


def _first_turn_note(is_first_turn: bool = False, **_: object) -> object:
    try:
        return json.loads(_run({"note": FOLDER.name}, NOTE_SECONDS)) if is_first_turn else None
    except (OSError, ValueError):
        return None
