import { launcherPath } from "@standup/program/install/layout.ts";
import { savedStatesFolder } from "@standup/shared/hermes/saved-state.ts";
import { timeAgainst } from "./figures.ts";
import type { Measure } from "./stage.ts";

const ROUNDS = { small: 21, large: 21, huge: 15, aged: 21 };
const STATUS_TARGET = { small: 5, large: 10, huge: 30, aged: 10 };
const TOOL_TARGET = 4;

// In Python, so that the tools are called as an agent calls them: through Hermes's registry and our bridge.
const TIME_COMMANDS = `
import json, shutil, subprocess, time
from hermes_cli.plugins import discover_plugins
from tools.registry import registry

def run(*command):
    subprocess.run(command, check=True, capture_output=True)

def call(tool, **arguments):
    reply = json.loads(registry.dispatch(tool, arguments))
    assert "error" not in reply, reply

discover_plugins()
steps = {
    "node": lambda turn: run(args["node"], "-e", "0"),
    "status": lambda turn: run(args["launcher"], "status"),
    "notify": lambda turn: run(args["launcher"], "notify"),
    "wait": lambda turn: run(args["launcher"], "wait", "--strict", args["finishedTask"]),
    "feed_post": lambda turn: call("feed_post", title=f"Check {turn} passed", body="All **twelve** steps ran."),
    "ideas_read": lambda turn: call("ideas_read"),
}
result = {name: [] for name in steps}
for turn in range(args["rounds"]):
    for name, step in steps.items():
        started = time.perf_counter()
        step(turn)
        result[name].append((time.perf_counter() - started) * 1000)
result["unsaved"] = []
for turn in range(3):
    shutil.rmtree(args["saved"], ignore_errors=True)
    started = time.perf_counter()
    steps["status"](turn)
    result["unsaved"].append((time.perf_counter() - started) * 1000)
`;

export const commands: Measure = async ({ rig, fleet, rounds }) => {
  const board = rig.home.board();
  const finishedTask = board.create();
  board.complete(finishedTask, { summary: "Rotated." });
  const launcher = launcherPath(rig.home.root);
  const args = {
    node: process.execPath,
    launcher,
    saved: savedStatesFolder(rig.home.root),
    finishedTask,
    rounds: rounds(ROUNDS[fleet]),
  };
  type Times = Record<"node" | "status" | "unsaved" | "notify" | "wait" | "feed_post" | "ideas_read", number[]>;
  const times = await rig.python<Times>("default", TIME_COMMANDS, args);
  return [
    timeAgainst("`status`", times.status, times.node, STATUS_TARGET[fleet]),
    timeAgainst("`status` with no saved reading", times.unsaved, times.node),
    timeAgainst("`notify`", times.notify, times.node, STATUS_TARGET[fleet]),
    timeAgainst("`wait` on one task, against `status`", times.wait, times.status, 1),
    timeAgainst("Tool call, `feed_post`", times.feed_post, times.node, TOOL_TARGET),
    timeAgainst("Tool call, `ideas_read`", times.ideas_read, times.node, TOOL_TARGET),
  ];
};

const COUNT_PROCESSES = `
import sys
from hermes_cli.plugins import discover_plugins, invoke_hook

started = []
sys.addaudithook(lambda event, details: started.append(str(details[1])) if event == "subprocess.Popen" else None)
discover_plugins()
notes = invoke_hook("pre_llm_call", session_id="chat", user_message="Hello", conversation_history=[], is_first_turn=True)
result = {"notes": len(notes), "processes": sum("standup" in command for command in started)}
`;

export const firstTurn: Measure = async ({ rig }) => {
  const { notes, processes } = await rig.python<Record<"notes" | "processes", number>>("default", COUNT_PROCESSES);
  if (notes === 0) throw new Error("The first turn got no note.");
  return [{ name: "Started on a chat's first turn", unit: "processes", value: processes, target: 0 }];
};
