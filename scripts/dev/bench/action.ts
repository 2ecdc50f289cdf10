import { timeAgainst } from "./figures.ts";
import { timeRoute } from "./requests.ts";
import type { Measure } from "./stage.ts";

const ROUNDS = 9;
const ANSWER = "The second one";

/** Answers a worker's question in the tab, and another with the one `hermes` command that a user would type. */
export const answering: Measure = async ({ rig, dashboard, rounds }) => {
  const board = rig.home.board();
  async function timeAnswer(send: (taskId: string, eventId: unknown) => Promise<unknown>): Promise<number> {
    const taskId = board.create();
    board.block(taskId, { kind: "needs_input", reason: "Which one?" });
    const eventId = board.transact((db) => db.prepare("SELECT max(id) FROM task_events").pluck().get());
    const startedAt = performance.now();
    await send(taskId, eventId);
    const took = performance.now() - startedAt;
    if (board.task(taskId).status !== "ready") throw new Error(`Task ${taskId} is still blocked.`);
    return took;
  }
  const inTab = (taskId: string, eventId: unknown) =>
    timeRoute(dashboard, "goals-page/answer", "", { board: board.slug, taskId, eventId, answer: ANSWER });
  const byHand = (taskId: string) => rig.hermes("default", "kanban", "unblock", taskId, "--reason", ANSWER);

  const [ours, bare]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds(ROUNDS); round++) {
    bare.push(await timeAnswer(byHand));
    ours.push(await timeAnswer(inTab));
  }
  return [timeAgainst("An answer until confirmed, against `hermes kanban unblock`", ours, bare, 1.3)];
};
