import { launcherPath } from "@standup/program/install/layout.ts";
import { timeAgainst } from "./figures.ts";
import type { Measure } from "./stage.ts";

const ROUNDS = { small: 15, large: 5, huge: 3 };
const TARGET = 4;

// In Python, so that the tools are called as an agent calls them: through Hermes's registry and our bridge.
const TIME_COMMANDS = `
import json, subprocess, time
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
    "feed_post": lambda turn: call("feed_post", title=f"Check {turn} passed", body="All **twelve** steps ran."),
    "ideas_read": lambda turn: call("ideas_read"),
}
result = {name: [] for name in steps}
for turn in range(args["rounds"]):
    for name, step in steps.items():
        started = time.perf_counter()
        step(turn)
        result[name].append((time.perf_counter() - started) * 1000)
`;

export const commands: Measure = async ({ rig, fleet }) => {
  const args = { node: process.execPath, launcher: launcherPath(rig.home.root), rounds: ROUNDS[fleet] };
  type Times = Record<"node" | "status" | "feed_post" | "ideas_read", number[]>;
  const times = await rig.python<Times>("default", TIME_COMMANDS, args);
  return [
    timeAgainst("`status`", times.status, times.node, fleet === "small" ? TARGET : undefined),
    timeAgainst("Tool call, `feed_post`", times.feed_post, times.node, TARGET),
    timeAgainst("Tool call, `ideas_read`", times.ideas_read, times.node, TARGET),
  ];
};
