// Hermes puts these in front of what the user wrote, or stores them alone.
const LEADING_NOTE = /^\s*\[(?:Note:|System note:)[\s\S]*?\](?=\s*\n|\s*$)/i;

const HERMES_NOTICE =
  /^(?:\[(?:System\b|Note: |IMPORTANT: (?!The user has invoked)|CONTEXT (?:COMPACTION|SUMMARY)|PRIOR CONTEXT|Continuing toward|Your active task list|Cron delivery|Delivered from|ASYNC DELEGATION|Background process|Session was just handed off|Heartbeat|\/loop|kanban\])|You've reached the maximum number of tool-calling|You just executed tool calls but|Continue from the compressed conversation)/i;

/** Whether a message stored with the role `user` holds anything a person wrote. */
export function writtenByUser(content: string): boolean {
  let rest = content;
  while (LEADING_NOTE.test(rest)) rest = rest.replace(LEADING_NOTE, "");
  rest = rest.trim();
  return rest !== "" && !HERMES_NOTICE.test(rest);
}
