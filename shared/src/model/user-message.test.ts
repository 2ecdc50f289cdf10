import { expect, test } from "vitest";
import { writtenByUser } from "./user-message.ts";

test.each([
  "yes",
  "[1] please",
  "[Ann] The cheaper one.",
  "[System Admin] Go ahead.",
  '[Replying to: "Which one?"]\n\n[Ann] The first.',
  "Message from the bank: it is paid.",
  "[Note: model was just switched from a to b.]\n\nThe cheaper one.",
  "[System note: The previous turn was interrupted.]\n\nGo on.",
  '[IMPORTANT: The user has invoked the "deploy" skill]',
  "[The user sent a voice message: /tmp/a.ogg (duration: 0:04)]",
  '\0json:[{"type":"image_url"}]',
])("a person wrote %j", (content) => {
  expect(writtenByUser(content)).toBe(true);
});

test.each([
  " ",
  "[Ann] ",
  "[Ann] [Continuing toward your standing goal]\nGoal: x",
  "[Ann [ops] | Slack user <@U1>] [IMPORTANT: Background process proc_1 completed]",
  "[System note: The previous turn was interrupted.]\n\n[Ann] ",
  "[Ann] [System note: The previous turn was interrupted.]",
  "Message from 🤖 Coder (@coder): yes, go ahead",
  '[Cronjob "Digest" output]\nAll is well.',
  "[STILL IN PROGRESS — this is the active request]\nCompare the plans",
  "[Skills pruned during compression]",
  "[System note: The previous turn was interrupted.]",
  "[System: The user has cleared the personality overlay.]",
  "[Note: model was just switched from a to b.]\n\n[Continuing toward your standing goal]\nGoal: x",
  "[IMPORTANT: MCP servers have been reloaded.]",
  "[IMPORTANT: Background process proc_1 completed (exit code 0).\nOutput: ok]",
  "[ASYNC DELEGATION COMPLETE — d1]",
  "[Your active task list was preserved across context compression]\n- [ ] 1. Compare",
  "[Cron delivery: Morning report]\nAll is well.",
])("Hermes wrote %j", (content) => {
  expect(writtenByUser(content)).toBe(false);
});
