/**
 * Patterns, keyed by the reason for each. A pattern is a regular expression over the plain view of a
 * text (lower case, `;` for every sentence end, `_` for quoted text) with three additions:
 *
 * - `~` is the rest of a word, so `approv~` covers its inflections.
 * - `…` is a few words within one clause.
 * - `«cue»` marks a short part that every match contains. The whole pattern is compiled and run only
 *   on texts that have its cue.
 */
export type Rules = Record<string, string[]>;

export type Language = {
  /** A match must start and end with a whole word, except in a script written without spaces. */
  script: "ascii" | "alphabet" | "unspaced";
  /** Wording that only looks like trouble, such as a denial. It is hidden from the rules below. */
  harmless: Rules;
  /** Also hidden, but only under a `done` verdict: a `blocked` one is never an account of a success. */
  harmlessWhenDone: Rules;
  /** The human must supply something. */
  user: Rules;
  /** Points to the human, but only in a reason that reports a stop or no success. */
  userIfUnfinished: Rules;
  /** The work stopped short. */
  stopped: Rules;
  /** A stop, unless the same statement or a later one has a word of `success`. */
  setback: Rules;
  /** A stop only if the whole reason has no word of `success`. */
  hint: Rules;
  success: string;
  /** Words such as "but", after which an earlier success no longer counts. */
  contrast: string;
};

/** A word class: any one of the comma-separated alternatives. */
export function anyOf(alternatives: string): string {
  return `(?:${alternatives.trim().split(/,\s+/).join("|")})`;
}

export const CLOSING_QUESTION = "[^;,?]{1,80}\\?(?= *$)";
