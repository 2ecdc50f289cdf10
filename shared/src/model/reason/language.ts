/**
 * Word classes, each a comma-separated list of lower-case words and phrases. An entry belongs to one
 * class, and the longest phrase wins. `approv~` is any word that starts so, and `~ed` any that ends so.
 * Words of the class SKIP are left out, and words of no class are WORD.
 */
export type Lexicon = Record<string, string>;

/**
 * Patterns, keyed by the reason for each. A pattern is a regular expression in which a class name
 * stands for one word, so `[NEED WAIT] THE? HUMAN` matches "awaiting the owner". `…` is a few words
 * within a clause.
 */
export type Rules = Record<string, string[]>;

/** The steps of a reading, in order. */
export type Grammar = {
  /** Needs and trouble that are denied. They are hidden from the steps below. */
  denials: Rules;
  /** Evidence of completion. The last word of a match becomes RESULT. */
  results: Rules;
  /** Under a `done` verdict, words that are not about how the goal stands now. Hidden, except for RESULT. */
  asides: Rules;
  /** The human must supply something. */
  requests: Rules;
  /** The work stopped short. */
  stops: Rules;
  /** Weaker signs of each, which count only in a reason that is blocked, has a stop or has no RESULT. */
  likelyRequests: Rules;
  likelyStops: Rules;
};

export type Language = { lexicon: Lexicon; grammar: Grammar };

/** The classes that end a clause. */
export const BREAK = "END QUESTION_MARK COLON COMMA BUT SO";
/** The rest of a clause. */
export const CLAUSE = `[^${BREAK}]*`;
/** A clause from its start. */
export const CLAUSE_SO_FAR = `(?<! [^${BREAK}]) ${CLAUSE}`;
/** One more word, if the clause has one, so that the quoted match reads well. */
export const NEXT = `[^${BREAK}]?`;
