const BARE_URL = /^\s*<?https?:\/\/\S+\s*$/;

/** The chat's title, where the goal's own text would name nothing. */
export function borrowedTitle(text: string, chatTitle: string | null | undefined): string | null {
  return BARE_URL.test(text) || text.trim() === "" ? (chatTitle ?? null) : null;
}

/** What to call a goal, given its borrowed `title`. */
export const goalTitle = ({ title, objective }: { title: string | null; objective: string }) =>
  title ?? (objective.trim() || "Untitled goal");
