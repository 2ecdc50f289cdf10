/** What each action is called, and what it takes besides the item. */
export const ACTIONS = {
  reply: { label: "Reply", text: "required" },
  continue: { label: "Continue", text: "none" },
  pause: { label: "Pause", text: "none" },
  clear: { label: "Clear", text: "none" },
  approve: { label: "Approve", text: "optional" },
  "request-changes": { label: "Request changes", text: "required" },
  retry: { label: "Retry", text: "optional" },
  reassign: { label: "Reassign", text: "optional" },
  archive: { label: "Archive", text: "none" },
  run: { label: "Run now", text: "none" },
  resume: { label: "Resume", text: "none" },
  handled: { label: "Mark handled", text: "none" },
  snooze: { label: "Snooze", text: "none" },
} as const;

export type ActionName = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

export interface ActionInput {
  /** Exactly as the user wrote it; empty when there is none. */
  text: string;
  /** Given with `reassign`, and then one of the agents. */
  agent: string;
}
