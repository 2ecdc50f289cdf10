"""`hermes standup-task`: the one move of a kanban task that Hermes has a function for, and no command."""

import importlib
import importlib.util
from contextlib import closing
from typing import Any


def register_task_command(ctx: Any) -> None:
    ctx.register_cli_command("standup-task", "Used by the tabs to take a task out of triage", _declare, _run)


def _declare(parser: Any) -> None:
    parser.add_argument("--board")
    parser.add_argument("task")


def _run(args: Any) -> None:
    kanban = importlib.import_module("hermes_cli.kanban_db")
    moved = "hermes_cli.kanban_db_connect"
    connections = importlib.import_module(moved) if importlib.util.find_spec(moved) else kanban
    # `hermes kanban specify` would first have a model rewrite the task.
    with closing(connections.connect(board=args.board)) as connection:
        kanban.specify_triage_task(connection, args.task)
