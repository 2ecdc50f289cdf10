/** The idempotency key of an idea's kanban task. It is how every part of the suite recognises such a task. */
export const ideaTaskKey = (ideaId: string, purpose: string, nonce: string) =>
  `standup:idea:${ideaId}:${purpose}:${nonce}`;

export function ideaOfTask(key: string | null): { ideaId: string; purpose: string } | null {
  const [, ideaId, purpose] = /^standup:idea:([^:]+):([^:]+):/.exec(key ?? "") ?? [];
  return ideaId && purpose ? { ideaId, purpose } : null;
}
