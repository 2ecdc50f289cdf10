import { languagesOf } from "./detect-language.ts";
import type { Language } from "./language.ts";
import { createMatcher, type Matcher, type Span } from "./matcher.ts";
import { endsOf, plainView } from "./plain-view.ts";

export type ReasonReading = { kind: "user" | "stopped" | "achieved"; matched: string | null };

type Verdict = "done" | "blocked";
type Finding = Span & { kind: "user" | "stopped" };

const matchers = new Map<Language, Matcher>();

/**
 * Reads a judge's reason: must the human supply something, did the work stop for another cause, or
 * neither? `matched` is the words of `text` that decided it.
 */
export function readReason(text: string, verdict: Verdict): ReasonReading {
  let stop: string | null = null;
  for (const piece of endsOf(text)) {
    const view = plainView(piece);
    for (const language of languagesOf(view)) {
      const finding = findTrouble(matcherFor(language), view, verdict);
      if (!finding) continue;
      const matched = piece.slice(finding.start, finding.end).trim();
      if (finding.kind === "user") return { kind: "user", matched };
      stop ??= matched;
    }
  }
  return { kind: stop === null && verdict === "done" ? "achieved" : "stopped", matched: stop };
}

function matcherFor(language: Language): Matcher {
  const matcher = matchers.get(language) ?? createMatcher(language);
  matchers.set(language, matcher);
  return matcher;
}

function findTrouble(matcher: Matcher, view: string, verdict: Verdict): Finding | undefined {
  const unfinished = verdict === "blocked" || !matcher.reportsSuccess(view);
  // Most reasons are plain successes, which need no search for harmless wording.
  const finding = firstFinding(matcher, view, unfinished);
  if (!finding) return undefined;
  const harmless = [...matcher.harmless(view), ...(verdict === "done" ? matcher.harmlessWhenDone(view) : [])];
  return harmless.length === 0 ? finding : firstFinding(matcher, harmless.reduce(hide, view), unfinished);
}

function firstFinding(matcher: Matcher, view: string, unfinished: boolean): Finding | undefined {
  const [request] = matcher.user(view);
  if (request) return { kind: "user", ...request };
  const stop = firstStop(matcher, view);
  if (!stop && !unfinished) return undefined;
  const [likelyRequest] = matcher.userIfUnfinished(view);
  if (likelyRequest) return { kind: "user", ...likelyRequest };
  const [evidence] = stop ? [stop] : matcher.hint(view);
  return evidence && { kind: "stopped", ...evidence };
}

function firstStop(matcher: Matcher, view: string): Span | undefined {
  for (const span of matcher.stopped(view)) return span;
  for (const span of matcher.setback(view)) {
    const fromStatement = view.slice(matcher.statementStart(view.slice(0, span.end)));
    if (!matcher.reportsSuccess(fromStatement)) return span;
  }
  return undefined;
}

/** Hidden words become clause ends, so that no rule matches across them. */
function hide(view: string, { start, end }: Span): string {
  return view.slice(0, start) + ";".repeat(end - start) + view.slice(end);
}
