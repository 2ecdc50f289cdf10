/** The idempotency key of an idea's kanban task. It is how every part of the suite recognises such a task. */
export const ideaTaskKey = (ideaId: string, purpose: string, nonce: string) =>
  `standup:idea:${ideaId}:${purpose}:${nonce}`;

/** Starts the key of a task that asks an agent for ideas. */
export const SUGGEST_KEY = "standup:suggest:";

export function ideaOfTask(key: string | null): { ideaId: string; purpose: string } | null {
  const [, ideaId, purpose] = /^standup:idea:([^:]+):([^:]+):/.exec(key ?? "") ?? [];
  return ideaId && purpose ? { ideaId, purpose } : null;
}

/** Equal for titles that differ only in case, spacing or punctuation. */
export function titleKey(title: string): string {
  // Upper case last, because the lower case of a Greek sigma depends on the space after it.
  const folded = title.normalize("NFKC").toLowerCase().toUpperCase();
  return folded.replace(/[^\p{L}\p{N}\p{M}]|\ufe0f/gu, "") || folded;
}
