export type ReasonReading = { kind: "user" | "stopped" | "achieved"; matched: string | null };

const REQUEST =
  /\b(?:(?:needs?|awaiting|blocked on|until) (?:the )?(?:user|owner|your?)(?: \w+)?|user (?:must|has to|needs to) \w+|agent (?:has )?ask(?:s|ed) \w+)/i;
const STOP = /\b(?:blocked|unachievable|impossible|cannot|could not|unable to|refused|gave up|nothing can)\b/i;

/** Reads a judge's reason for a request to the user or a stop. */
export function readReason(text: string, verdict: "done" | "blocked"): ReasonReading {
  const request = REQUEST.exec(text);
  if (request) return { kind: "user", matched: request[0] };
  const matched = STOP.exec(text)?.[0] ?? null;
  return { kind: matched || verdict === "blocked" ? "stopped" : "achieved", matched };
}
