import type { KanbanBoard } from "../records/kanban-board.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { ago, spanSeconds } from "../records/time.ts";
import type { Agent } from "./agents.ts";
import { writeChat } from "./chat.ts";

export const BUCKET_TASK = "Set up the off-site backup bucket";
export const REVIEW_TASK = "Round prices per line on invoices";

const COMPLETED: { agent: Agent; minutesAgo: number; title: string; summary: string }[] = [
  {
    agent: "coder",
    minutesAgo: 26 * 60,
    title: "Stop reminders for cancelled classes",
    summary:
      "Reminders are no longer sent for cancelled classes.\n\nThe queue was filled a day ahead and never looked " +
      "again. `sendReminder` now checks the class just before it sends, and a new test covers a cancellation in between.",
  },
  {
    agent: "finance",
    minutesAgo: 8 * 60,
    title: "Chase the invoices that are 30 days late",
    summary:
      "Sent 11 reminders for €2,340 in all.\n\n- **4 studios** paid within the hour (€870)\n" +
      "- **6** have not answered yet\n- **1** has closed, and its invoice is marked as doubtful",
  },
  {
    agent: "data",
    minutesAgo: 70,
    title: "Measure what reminders do to no-shows",
    summary:
      "A reminder two hours ahead works best.\n\n| Reminder | Bookings | No-shows |\n|---|---:|---:|\n" +
      "| None | 8,120 | 14.2% |\n| A day ahead | 21,450 | 9.8% |\n| Two hours ahead | 6,930 | 6.1% |\n\n" +
      "Studios choose their own setting, so this is a comparison and not an experiment.",
  },
];

function startTask(board: KanbanBoard, agent: Agent, title: string, minutesAgo: number, ttlSeconds?: number): string {
  const id = board.create({ title, assignee: agent, at: ago({ minutes: minutesAgo + 1 }) });
  board.claim(id, { at: ago({ minutes: minutesAgo }), ttlSeconds });
  return id;
}

/** No task is left ready, in triage or with a claim that runs out, so a real dispatcher leaves them all alone. */
export function writeTasks(home: ScratchHome): void {
  const board = home.board();
  for (const { agent, minutesAgo, title, summary } of COMPLETED) {
    const id = startTask(board, agent, title, minutesAgo + 12);
    const [from, at] = [ago({ minutes: minutesAgo + 12 }), ago({ minutes: minutesAgo })];
    const lines = [`work kanban task ${id}`, summary];
    const chat = { session: { title, source: "cli" }, from, to: at, lines, turns: 5 };
    board.complete(id, { summary, at, workerSessionId: writeChat(home.state(agent), chat) });
  }

  board.block(startTask(board, "ops", BUCKET_TASK, 31), {
    kind: "needs_input",
    reason:
      "Which region should the bucket be in? Frankfurt keeps the data in the EU; Zurich is further from our servers but costs 20% more.",
    at: ago({ minutes: 22 }),
  });
  board.block(startTask(board, "coder", REVIEW_TASK, 130), {
    reason:
      "review-required: Invoices now round each line instead of the total. It changes 3 of last month's 1,284 invoices by one cent, so please look before I merge.",
    at: ago({ minutes: 105 }),
  });

  const importing = startTask(board, "support", "Import the old help desk's archive", 260);
  board.crash(importing, { at: ago({ minutes: 251 }), exitCode: 137 });
  board.claim(importing, { at: ago({ minutes: 250 }) });
  board.crash(importing, { at: ago({ minutes: 240 }), exitCode: 137 });

  const launch = home.board("china-launch", { name: "China launch" });
  const year = spanSeconds({ days: 365 });
  const translating = startTask(launch, "localization", "Translate the 20 most-read help articles", 18, year);
  const announcement = { title: "Announce the Chinese help centre", assignee: "writer", parents: [translating] };
  launch.create({ ...announcement, at: ago({ minutes: 17 }) });
}
