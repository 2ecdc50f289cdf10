import { join } from "node:path";
import type { GoalFields } from "../records/goal-record.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { ago, type Span } from "../records/time.ts";
import type { Agent } from "./agents.ts";
import { writeChat } from "./chat.ts";

export interface GoalStory {
  agent: Agent;
  /** The chat's title. */
  title: string;
  /** How long ago the judge last looked. */
  judged: Span;
  goal: GoalFields & { goal: string };
  /** The agent's messages. Hermes's own prompt to continue goes between them. */
  says: string[];
  /** The user's later message and the agent's answer to it. */
  reply?: [string, string];
  chatEnded?: boolean;
}

const MINUTES_PER_TURN = 4;

const continuation = (goal: string) =>
  `[Continuing toward your standing goal]\nGoal: ${goal}\n\nContinue working toward this goal. Take the next ` +
  "concrete step. If you believe the goal is complete, state so explicitly and stop. If you are blocked and need " +
  "input from the user, say so clearly and stop.";

/** Later releases really run a goal's gates when it is continued, so they get a project whose tests pass. */
function writeProject(home: ScratchHome): string {
  home.write("sample-project/package.json", JSON.stringify({ scripts: { test: "echo passed" } }));
  return join(home.root, "sample-project");
}

export function writeGoalStory(home: ScratchHome, { agent, title, judged, goal, says, reply, chatEnded }: GoalStory) {
  const state = home.state(agent);
  const turns = goal.turns_used ?? says.length;
  const judgedAt = ago(judged);
  const createdAt = judgedAt - turns * MINUTES_PER_TURN * 60;
  state.transact(() => {
    const sessionId = writeChat(state, {
      session: {
        title,
        ...(goal.gates && { cwd: writeProject(home) }),
        ...(chatEnded && { ended_at: judgedAt + 300, end_reason: "tui_close" }),
      },
      from: createdAt,
      to: judgedAt - 2,
      lines: says.flatMap((message, index) => [index === 0 ? goal.goal : continuation(goal.goal), message]),
      turns,
      costUnknown: agent === "localization",
    });
    state.setGoal(sessionId, { ...goal, turns_used: turns, created_at: createdAt, last_turn_at: judgedAt });
    if (!reply) return;
    state.addMessage(sessionId, { role: "user", content: reply[0], timestamp: judgedAt + 600 });
    state.addMessage(sessionId, { role: "assistant", content: reply[1], timestamp: judgedAt + 660 });
  });
}
