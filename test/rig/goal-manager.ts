import type { GoalRecord } from "../records/goal-record.ts";
import type { HermesRig } from "./hermes-rig.ts";

export type GoalStep =
  | { do: "set"; goal: string; maxTurns?: number; title?: string }
  /** A release with no verdict `blocked` gives `done` in its place. */
  | { do: "judge"; verdict: "continue" | "done" | "blocked" | "wait"; reason: string; waitSeconds?: number }
  | { do: "subgoal"; text: string }
  | { do: "message"; role: "user" | "assistant"; content: string }
  | { do: "pause" | "resume" | "clear" }
  /** Compression into a child chat, which the remaining steps then act on. */
  | { do: "migrate"; to: string };

const RUN_STEPS = `
import json
from hermes_cli import goals
from hermes_state import SessionDB

db, chat = SessionDB(), args["sessionId"]
db.create_session(chat, "cli")
for step in args["steps"]:
    manager, action = goals.GoalManager(chat), step["do"]
    if action == "set":
        manager.set(step["goal"], max_turns=step.get("maxTurns"))
        if "title" in step:
            db.set_session_title(chat, step["title"])
    elif action == "judge":
        wait = {"seconds": step["waitSeconds"]} if "waitSeconds" in step else None
        lacks_it = step["verdict"] == "blocked" and not hasattr(goals.GoalState, "waiting_on_delegations")
        goals.judge_goal = lambda *_, **__: ("done" if lacks_it else step["verdict"], step["reason"], False, wait, False)
        manager.evaluate_after_turn("The agent's response.")
    elif action == "subgoal":
        manager.add_subgoal(step["text"])
    elif action == "message":
        db.append_message(chat, step["role"], step["content"])
    elif action == "migrate":
        db.end_session(chat, "compression")
        db.create_session(step["to"], "cli", parent_session_id=chat)
        goals.migrate_goal_to_session(chat, step["to"], reason="compression")
        chat = step["to"]
    else:
        getattr(manager, action)()
result = json.loads(db.get_meta(f"goal:{chat}"))
`;

/** Has Hermes's own GoalManager take these steps in a chat, created if need be. Returns the record that it stored. */
export function manageGoal(rig: HermesRig, profile: string, sessionId: string, ...steps: GoalStep[]) {
  return rig.python<GoalRecord>(profile, RUN_STEPS, { sessionId, steps });
}
