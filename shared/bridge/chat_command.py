"""`hermes standup-chat`: runs Hermes's own code on a chat that nobody has open.

As a command it gets Hermes's Python and the profile's environment, however Hermes was installed.
"""

import itertools
import os
import sys
from typing import Any


def register_speaking(ctx: Any) -> None:
    ctx.register_cli_command("standup-chat", "Used by the Goals tab to continue a chat", _declare, _run)
    # `hermes gateway run` loads plugins before it imports the gateway.
    if os.name == "posix" and ("gateway.run" in sys.modules or "gateway" in sys.argv[1:]):
        from .gateway_door import open_door

        open_door(ctx)


def _declare(parser: Any) -> None:
    parser.add_argument("step", choices=["serve", "pause", "clear"])
    parser.add_argument("--chat", required=True)
    parser.add_argument("--toolset", action="append", default=[])
    parser.add_argument("--toolsets-of", metavar="PLATFORM")


def _run(args: Any) -> None:
    if pid := _terminal_that_resumed(args.chat):
        sys.exit(f"The chat is open in a terminal (process {pid}). Use that terminal, or close it.")
    if args.step == "serve":
        _serve(args.toolset, args.toolsets_of)
    else:
        from hermes_cli.goals import GoalManager

        getattr(GoalManager(args.chat), args.step)()


def _terminal_that_resumed(chat: str) -> int | None:
    """Until its first turn, nothing else shows that a terminal has the chat."""
    import psutil

    for process in psutil.process_iter(["cmdline"]):
        words = [part for word in process.info["cmdline"] or [] for part in word.split("=", 1)]
        if {("--resume", chat), ("-r", chat)} & set(itertools.pairwise(words)):
            return int(process.pid)
    return None


def _serve(toolsets: list[str], platform: str | None) -> None:
    if platform:
        from hermes_cli.config import load_config
        from hermes_cli.tools_config import _get_platform_tools

        os.environ["HERMES_TUI_TOOLSETS"] = ",".join({*toolsets, *_get_platform_tools(load_config(), platform)})
    from tui_gateway.entry import main

    main()
