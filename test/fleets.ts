import { type GoalFields, goalGate, stopped } from "./records/goal-record.ts";
import type { ScratchHome } from "./records/scratch-home.ts";
import { type StateDb, sessionIdAt } from "./records/state-db.ts";
import { ago, fromNow, type Seconds } from "./records/time.ts";

export interface Fleet {
  profiles: number;
  goalsPerProfile: number;
  /** How many feed cards go with this fleet. `writeFleet` does not write them. */
  cards: number;
}

export const FLEETS = {
  small: { profiles: 11, goalsPerProfile: 20, cards: 500 },
  large: { profiles: 50, goalsPerProfile: 200, cards: 20_000 },
  huge: { profiles: 100, goalsPerProfile: 1000, cards: 200_000 },
  aged: { profiles: 11, goalsPerProfile: 30, cards: 1_200_000 },
} satisfies Record<string, Fleet>;

/** What the aged fleet, a small team after a year, has besides. `writeFleet` does not write it. */
export const A_YEAR = {
  chats: 20_000,
  messages: 300_000,
  systemPromptBytes: 12_000,
  longChats: 4,
  longChatMessages: 5000,
  finishedTasks: 20_000,
  eventsPerTask: 10,
  jobs: 60,
  runsOfBusiestJob: 40_000,
  mutedShare: 0.1,
};

export type FleetName = keyof typeof FLEETS;

const ROLES = ["coder", "research", "ops", "writer", "support", "finance", "data", "qa", "design", "sales"];
export const ACTIONS = [
  "Migrate",
  "Audit",
  "Speed up",
  "Document",
  "Rebuild",
  "Clean up",
  "Add monitoring to",
  "Translate",
];
export const SUBJECTS = [
  ...["the billing export", "the onboarding emails", "the search index", "the invoice templates", "the status page"],
  ...["the nightly backup", "the pricing page", "the support macros", "the release checklist", "the churn report"],
  ...["the image pipeline", "the partner API", "the expense rules", "the staging cluster", "the help centre"],
];
const DETAILS = [
  "Keep the old version running until the new one has had a full day of real traffic.",
  "List anything that you had to leave out, with the reason, at the end of your report.",
  "Work in small steps and run the checks after each one, so that a failure points at its cause.",
  "Compare the figures with last month's before you publish, and explain any gap above two percent.",
  "Customers in the EU must see no change in where their data is stored or who can read it.",
  "Write down how to undo the change, and try the undo once on staging before you finish.",
];

type Reason = (subject: string, count: number) => string;
const WORKING: Reason[] = [
  (subject, count) => `The agent has handled ${count} parts of ${subject}, but the final checks have not been run yet.`,
  (subject, count) => `A first version of ${subject} exists; ${count} cases still fail and the agent is fixing them.`,
];
const ACHIEVED: Reason[] = [
  (subject, count) => `The work on ${subject} is complete, and the response shows all ${count} checks passing.`,
  (subject, count) =>
    `The agent finished ${subject}, verified ${count} records against the source and wrote a summary.`,
  (subject, count) => `All ${count} changes to ${subject} were merged and deployed, and the undo steps were tested.`,
];
const ASKING: Reason[] = [
  (subject, count) => `The agent needs the user to choose between ${count} options for ${subject} before continuing.`,
  (subject) => `The change to ${subject} is ready, and the agent is waiting for the user's approval to deploy it.`,
];
const IMPOSSIBLE: Reason[] = [
  (subject) => `The source data for ${subject} no longer exists, so the goal cannot be completed.`,
  (subject) => `The vendor has shut down the API behind ${subject}, which makes the goal unachievable.`,
];

/** Of every 50 rows, 5 are active, 4 paused, 21 done and 20 cleared. The step of 13 mixes them in short runs too. */
function statusOfRow(row: number): "active" | "paused" | "done" | "cleared" {
  const slot = (row * 13) % 50;
  if (slot < 5) return "active";
  if (slot < 9) return "paused";
  return slot < 30 ? "done" : "cleared";
}

/** A Lehmer generator, so that one seed always gives the same fleet. */
export class Dice {
  private state: number;
  constructor(seed: number) {
    this.state = (Math.abs(seed) % 2_147_483_646) + 1;
  }
  below(limit: number): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state % limit;
  }
  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }
  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

function outcome(status: ReturnType<typeof statusOfRow>, dice: Dice, subject: string): GoalFields {
  const reason = (choices: Reason[]) => dice.pick(choices)(subject, 2 + dice.below(400));
  const working = { status, last_reason: reason(WORKING) };
  const roll = dice.below(100);
  if (status === "done") return stopped.done(reason(roll < 88 ? ACHIEVED : roll < 95 ? ASKING : IMPOSSIBLE));
  if (status === "paused") {
    const byHermes = [stopped.outOfTurns(), stopped.judgeUnreachable(), stopped.blocked(reason(ASKING))];
    return { ...working, ...(roll < 50 ? stopped.byUser() : dice.pick(byHermes)) };
  }
  if (status === "active" && roll < 10) {
    const wait = { waiting_since: ago({ minutes: 5 }), waiting_until: fromNow({ hours: 6 }) };
    return { ...working, ...wait, last_verdict: "wait", waiting_reason: "The vendor's rate limit resets later today." };
  }
  if (status === "active" && roll < 20) {
    return { ...working, gates: [goalGate({ command: "make check", last_exit_code: 0, last_output_tail: "ok" })] };
  }
  return working;
}

function writeGoal(state: StateDb, row: number, dice: Dice): void {
  const status = statusOfRow(row);
  const subject = dice.pick(SUBJECTS);
  const title = `${dice.pick(ACTIONS)} ${subject} (ticket ${1000 + row})`;
  const isRecent = status === "active" && dice.below(3) > 0;
  const lastTurnAt: Seconds = ago({ minutes: isRecent ? 1 + dice.below(60) : 180 + dice.below(90 * 24 * 60) });
  const createdAt = lastTurnAt - 300 - dice.below(7200);
  const turns = 1 + dice.below(15);
  const details = DETAILS.filter(() => dice.below(2) === 0);
  const goal = {
    goal: [`${title}.`, ...details].join(" "),
    created_at: createdAt,
    last_turn_at: lastTurnAt,
    turns_used: turns,
    subgoals: [`Record the current state of ${subject}`, "Report the result"].slice(dice.below(3)),
    contract: {
      outcome: `Everyone who relies on ${subject} can use the new version.`,
      verification: "The checks pass on staging and in production.",
      constraints: dice.pick(DETAILS),
    },
    ...outcome(status, dice, subject),
  };
  const hasCost = dice.below(5) > 0;
  const { sessionId, record } = state.addGoal(goal, {
    id: sessionIdAt(createdAt, row.toString(16).padStart(6, "0")),
    title,
    source: dice.pick(["cli", "tui", "telegram", "discord"]),
    input_tokens: turns * (4000 + dice.below(9000)),
    output_tokens: turns * (300 + dice.below(900)),
    estimated_cost_usd: hasCost ? (turns * (2 + dice.below(9))) / 100 : 0,
    cost_status: hasCost ? "estimated" : "unknown",
    ...(!isRecent && dice.below(2) === 0 && { ended_at: lastTurnAt + 60, end_reason: "cli_close" }),
  });
  state.addMessage(sessionId, { content: record.goal, timestamp: createdAt + 1 });
  state.addMessage(sessionId, { role: "assistant", content: `Starting on ${subject}.`, timestamp: createdAt + 30 });
  state.addMessage(sessionId, { role: "assistant", content: record.last_reason, timestamp: lastTurnAt - 2 });
  if (status === "done" && dice.below(4) === 0) state.addMessage(sessionId, { timestamp: lastTurnAt + 45 });
}

/** Fills `home` with a fleet's goals, chats and messages, timed from now, and returns its agents' names. */
export function writeFleet(home: ScratchHome, fleet: Omit<Fleet, "cards">, seed = 1): string[] {
  const dice = new Dice(seed);
  return Array.from({ length: fleet.profiles }, (_, index) => {
    const name = index === 0 ? "default" : `${ROLES[(index - 1) % ROLES.length]}-${Math.ceil(index / ROLES.length)}`;
    const state = home.state(name);
    state.transact(() => {
      for (let row = 0; row < fleet.goalsPerProfile; row++) writeGoal(state, index * fleet.goalsPerProfile + row, dice);
    });
    return name;
  });
}
