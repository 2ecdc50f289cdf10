"""`/standup` and the tool that tells of the team. The program decides who may know what."""

import contextvars
import json
import logging
from collections.abc import Coroutine
from typing import Any

TEAM_TOOL = "team_status"
SECONDS = 25
# The cause can quote paths and other profiles' names, so only the log gets it.
UNAVAILABLE = "The standup is unavailable. Its owner can find the cause with `hermes-standup doctor`."

_routed_to: contextvars.ContextVar[str | None] = contextvars.ContextVar("standup_profile", default=None)


def register_team(ctx: Any, schema: dict[str, object], toolset: str) -> None:
    def tool(args: object, **_: object) -> str:
        return json.dumps(_ask(TEAM_TOOL, args, ctx.profile_name), ensure_ascii=False)

    def command(words: str) -> Coroutine[None, None, str]:
        # Read here, because Hermes may await the answer in another thread.
        return _answer(words, _routed_to.get() or ctx.profile_name)

    ctx.register_tool(TEAM_TOOL, toolset, schema, tool)
    ctx.register_command("standup", command, "What needs you, and what the team did", "[week] [agent]")
    ctx.register_hook("pre_gateway_dispatch", _note_route)


def _note_route(event: Any = None, **_: object) -> None:
    """Where one bot serves several profiles, Hermes 0.19 runs a chat's commands as the bot's profile."""
    _routed_to.set(getattr(getattr(event, "source", None), "profile", None))


async def _answer(words: str, profile: str) -> str:
    import asyncio

    reply = await asyncio.to_thread(_ask, "/standup", words, profile)
    return str(reply.get("text") or reply.get("error"))


def _ask(name: str, args: object, profile: str) -> dict[str, object]:
    from .program import run

    try:
        return dict(
            json.loads(run("tool.cjs", json.dumps({"tool": name, "args": args, "agent": profile}).encode(), SECONDS))
        )
    except (OSError, ValueError) as error:
        logging.getLogger(__name__).warning("%s failed: %s", name, error)
        return {"error": UNAVAILABLE}
