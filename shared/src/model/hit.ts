import { plainLine } from "./text.ts";

export const HIT_KINDS = ["agent", "item", "goal", "idea", "card"] as const;
export type HitKind = (typeof HIT_KINDS)[number];

/** Enough of something to name it in a list and to open it. */
export interface Hit {
  kind: HitKind;
  id: string;
  agent: string | null;
  title: string;
  /** Where it stands, in a few words. */
  label: string;
  at: string | null;
  /** The dashboard address that opens it. */
  href: string;
}

/** Hits hold every word of `q` and belong to `agent`, where these are given. `limit` is for each kind. */
export interface Sought {
  q?: string;
  agent?: string;
  limit: number;
}

const OPENED_BY: Record<HitKind, [path: string, parameter: string]> = {
  agent: ["/goals", "team"],
  item: ["/goals", "item"],
  goal: ["/goals", "goal"],
  idea: ["/ideas", "idea"],
  card: ["/feed", "card"],
};
const TEXT_LIMIT = 120;

export const hitOf = (kind: HitKind, { id, agent, title, label, at }: Omit<Hit, "kind" | "href">): Hit => ({
  kind,
  id,
  agent,
  title: plainLine(title, TEXT_LIMIT),
  label: plainLine(label, TEXT_LIMIT),
  at,
  href: `${OPENED_BY[kind][0]}?${new URLSearchParams({ [OPENED_BY[kind][1]]: id })}`,
});
