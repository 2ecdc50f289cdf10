import type { Turn } from "./turn.ts";

export type Reply = { text: string } | { tool: string; args: object } | { status: number; error: string };

/** Answers a turn, or returns undefined to leave it to the next script. */
export type Script = (turn: Turn) => Reply | undefined | Promise<Reply | undefined>;

export interface WorkerTask {
  id: string;
  title: string;
  body: string;
  comments: string[];
}

export const JUDGE_MODEL = "stub-judge";

export const say = (text: string): Reply => ({ text });
export const callTool = (tool: string, args: object = {}): Reply => ({ tool, args });
/** Hermes does not retry a 400, so the run fails at once. */
export const refuse = (error: string, status = 400): Reply => ({ status, error });
export const completeTask = (summary: string): Reply => callTool("kanban_complete", { summary });
export const askUser = (reason: string): Reply => callTool("kanban_block", { reason, kind: "needs_input" });

const DONE = say("Done.");

/** Answers a chat or cron prompt that holds `marker`: one reply, then the next after each tool result. */
export function onPrompt(marker: string, ...replies: Reply[]): Script {
  return (turn) =>
    turn.model !== JUDGE_MODEL && turn.prompt.includes(marker) ? (replies[turn.results.length] ?? DONE) : undefined;
}

/** Answers the goal judge. Its prompt holds the goal and the agent's last response. */
export function onJudge(
  decide: (turn: Turn) => { verdict: string; reason: string; wait_for_seconds?: number },
): Script {
  return (turn) => (turn.model === JUDGE_MODEL ? say(JSON.stringify(decide(turn))) : undefined);
}

/** Plays a kanban worker: it reads its task with `kanban_show`, then gives `plan`'s replies in order. */
export function onTask(plan: (task: WorkerTask, turn: Turn) => Reply[] | Promise<Reply[]>): Script {
  return async (turn) => {
    if (!turn.prompt.startsWith("work kanban task ")) return undefined;
    const [shown, ...later] = turn.results;
    if (!shown) return callTool("kanban_show");
    const { task, comments } = JSON.parse(shown.content);
    const bodies = comments.map((comment: { body: string }) => comment.body);
    const replies = await plan({ id: task.id, title: task.title, body: task.body ?? "", comments: bodies }, turn);
    return replies[later.length] ?? DONE;
  };
}
