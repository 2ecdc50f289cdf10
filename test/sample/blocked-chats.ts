import { APPROVAL_TIMED_OUT, DEAD_PID, writeHookRecord } from "../records/gateway-files.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { ago, toDate } from "../records/time.ts";

/** Chats that wait for the user, and agents that cannot work. */
export function writeBlockedChats(home: ScratchHome): void {
  const support = home.state("support");
  const refund = support.addThread("Support desk", "Sort out the double booking at Harbour Yoga.", ago({ minutes: 9 }));
  const question = "Harbour Yoga was charged twice in March. Refund the second charge, or credit it to April?";
  support.addCall(refund, "clarify", { question, choices: ["Refund", "Credit to April"] }, ago({ minutes: 7 }));

  const ops = home.state("ops");
  const cleanup = ops.addThread("Servers", "The build server is out of disk. Free some space.", ago({ minutes: 58 }));
  const command = "rm -rf /var/cache/builds/2025-*";
  ops.addCall(cleanup, "terminal", { command }, ago({ minutes: 56 }))(APPROVAL_TIMED_OUT, ago({ minutes: 55 }));
  ops.addAnswer(cleanup, "Last year's build caches take 41 GB. I have left them in place.", ago({ minutes: 54 }));

  const at = ago({ minutes: 21 });
  const sessionId = home.state("finance").addThread("Books", "Which invoices are still unpaid?", at);
  const refusal = {
    status_code: 402,
    reason: "billing",
    provider: "openrouter",
    message: "HTTP 402: Insufficient credits",
  };
  writeHookRecord(home, { kind: "failure", agent: "finance", sessionId, at, pid: DEAD_PID, ...refusal });

  const pause = { reason: "Until the new glossary is agreed", engaged_at: toDate(ago({ hours: 2 })).toISOString() };
  home.write("profiles/localization/ESTOP", JSON.stringify(pause));
}
