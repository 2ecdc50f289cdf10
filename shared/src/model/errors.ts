export type ErrorKind = "invalid" | "not-found" | "conflict" | "limit" | "unavailable";

/** A failure whose message is written for the user or agent who will read it. */
export class StandupError extends Error {
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export interface Problem {
  agent: string | null;
  message: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node or SQLite error, or an empty string. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Whether SQLite refused because another connection holds a lock. */
export const isBusy = (error: unknown) => codeOf(error).startsWith("SQLITE_BUSY");

const PROBLEMS_SHOWN = 12;

/** Keeps a page small when thousands of rows are bad; the commands print them all. */
export function firstProblems(problems: Problem[]): Problem[] {
  const rest = problems.length - PROBLEMS_SHOWN;
  if (rest <= 0) return problems;
  const message = `${rest} more. Run hermes-standup status to list them all.`;
  return [...problems.slice(0, PROBLEMS_SHOWN), { agent: null, message }];
}

/** For a list whose failure to be read is named somewhere else. */
export function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
