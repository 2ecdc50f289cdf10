"""The agent's side of a plugin: each tool call is one short run of the TypeScript program."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import hermes_constants

from .hooks import register_hooks
from .task_command import register_task_command
from .team import TEAM_TOOL, register_team

FOLDER = Path(__file__).parent
TOOL_SECONDS = 30
OFF = {"false", "0", "no", "off", "n", "disabled"}


def register(ctx: Any) -> None:
    from .program import restore_modes

    restore_modes()
    schemas = json.loads((FOLDER / "tools.json").read_bytes())
    for schema in schemas:
        if schema["name"] == TEAM_TOOL:
            register_team(ctx, schema, FOLDER.name)
        else:
            ctx.register_tool(schema["name"], FOLDER.name, schema, _handler(ctx, schema["name"]))
    if (FOLDER / "note.txt").exists():
        ctx.register_hook("pre_llm_call", _first_turn_note)
    register_hooks(ctx)
    register_task_command(ctx)
    if FOLDER.name == "goals-page":
        from .chat_command import register_speaking

        register_speaking(ctx)


def _run(request: dict[str, object]) -> str:
    from .program import run  # Every agent loads this plugin at start-up, and most never call it.

    return run("tool.cjs", json.dumps(request).encode(), TOOL_SECONDS)


def _handler(ctx: Any, tool: str) -> Callable[..., str]:
    def handle(args: object, session_id: str | None = None, **_: object) -> str:
        # One process may serve several profiles, so the name is read on each call.
        caller = {"agent": ctx.profile_name, "sessionId": session_id, "taskId": os.environ.get("HERMES_KANBAN_TASK")}
        try:
            return _run({"tool": tool, "args": args, **caller})
        except OSError as error:
            return json.dumps({"error": f"{tool} is unavailable. Carry on without it, and tell the user: {error}"})

    return handle


def _first_turn_note(is_first_turn: bool = False, **_: object) -> dict[str, str] | None:
    return {"context": (FOLDER / "note.txt").read_text("utf-8")} if is_first_turn and _note_is_wanted() else None


def _note_is_wanted() -> bool:
    from ruamel.yaml import YAML, YAMLError

    path = Path(hermes_constants.get_default_hermes_root()) / "standup" / "config.yaml"
    try:
        settings = YAML(typ="base").load(path.read_bytes()) or {}
        return str(settings.get("agentNote")).lower() not in OFF
    except FileNotFoundError:
        return True
    except (OSError, YAMLError, AttributeError):
        return False  # With bad settings the tools refuse, so there is nothing to advertise.
