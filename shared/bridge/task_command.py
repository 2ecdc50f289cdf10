"""`hermes standup-task`: the one move of a kanban task that Hermes has a function for, and no command."""

import importlib
import importlib.util
import os
from contextlib import closing
from typing import Any


def register_task_command(ctx: Any) -> None:
    ctx.register_cli_command("standup-task", "Used by the tabs to take a task out of triage", _declare, _run)


def _declare(parser: Any) -> None:
    parser.add_argument("--board")
    parser.add_argument("--reason")
    parser.add_argument("task")


def _run(args: Any) -> None:
    kanban = importlib.import_module("hermes_cli.kanban_db")
    moved = "hermes_cli.kanban_db_connect"
    connections = importlib.import_module(moved) if importlib.util.find_spec(moved) else kanban
    with closing(connections.connect(board=args.board)) as connection:
        if args.reason:
            kanban.add_comment(connection, args.task, os.environ["HERMES_PROFILE_NAME"], args.reason)
        # `hermes kanban specify` would first have a model rewrite the task.
        kanban.specify_triage_task(connection, args.task)
