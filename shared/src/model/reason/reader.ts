import { eachFeature, lengthFactor, type Phrase, phrasesOf, type Word, wordsOf } from "./features.ts";
import { openTable, type Table } from "./table.ts";

export type Verdict = "done" | "blocked";

export interface ReasonReading {
  kind: "user" | "stopped" | "achieved" | "unconfirmed";
  /** The words of the reason that weighed most for `kind`. Null when it could not be read. */
  matched: string | null;
}

/** Two packed tables. */
export interface Weights {
  classes: string;
  /** A byte each for how much more a feature speaks for `user`, and for `stopped`, than for `achieved`. */
  features: string;
}

/** A weight is its byte, less the byte for zero, times the unit. */
export const WEIGHT_UNIT = 0.025;
export const ZERO_WEIGHT = 128;

// The chance that a finding needs. Between the first two, a reason is unconfirmed.
const SURE_OF_WIN = 0.55;
const SURE_OF_STOP = 0.65;
const SURE_OF_SENTENCE = 0.95;
const CLEAR_LEAD = 3;
/** Below this share of familiar words, the reason is in a language that was not learned. */
const FAMILIAR = 0.24;
/** A judge states its conclusion first or last, so a longer reason is read at its two ends. */
const END_LENGTH = 500;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])(?=.)|\n+/;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Words of no class give only the topic, so a reason needs one with a class, and enough that are familiar. */
function isReadable(words: Word[], phrases: Phrase[], features: Table): boolean {
  const isListed = new Uint8Array(words.length);
  for (const { first, last } of phrases) isListed.fill(1, first, last + 1);
  let spoken = 0;
  let listed = 0;
  let familiar = 0;
  words.forEach((word, index) => {
    if (word.isMark) return;
    spoken++;
    if (isListed[index]) listed++;
    if (isListed[index] || features(word.hash) !== undefined) familiar++;
  });
  return listed > 0 && familiar > FAMILIAR * spoken;
}

/** The run of words with the most weight, where each word must earn its place. */
function heaviestWords(text: string, words: Word[], weights: number[]): string | null {
  const price = Math.max(...words.map((word, index) => (word.isMark ? 0 : (weights[index] as number)))) / 5;
  let best = { weight: 0, start: 0, end: 0 };
  let weight = 0;
  let start = 0;
  words.forEach((word, index) => {
    if (weight <= 0) {
      if (word.isMark) return;
      weight = 0;
      start = word.start;
    }
    weight += (weights[index] as number) - price;
    if (weight > best.weight && !word.isMark) best = { weight, start, end: word.start + word.text.length };
  });
  return text.slice(best.start, best.end) || null;
}

/** Logistic regression over the features of a reason, with three outcomes. */
export function createReader(weights: Weights) {
  const classes = openTable(weights.classes);
  const features = openTable(weights.features);

  function read(text: string, verdict: Verdict, sure: number): ReasonReading {
    const unread: ReasonReading = { kind: verdict === "done" ? "unconfirmed" : "stopped", matched: null };
    const words = wordsOf(text);
    const phrases = phrasesOf(words, classes);
    if (!isReadable(words, phrases, features)) return unread;

    // Each feature's weight is shared among its words, so that the evidence adds up to the score.
    const forUser = new Array<number>(words.length).fill(0);
    const forStopped = new Array<number>(words.length).fill(0);
    eachFeature(words, phrases, (feature, first, last) => {
      const bytes = features(feature);
      if (bytes === undefined) return;
      for (let index = first; index <= last; index++) {
        (forUser[index] as number) += ((bytes >> 8) - ZERO_WEIGHT) / (last - first + 1);
        (forStopped[index] as number) += ((bytes & 255) - ZERO_WEIGHT) / (last - first + 1);
      }
    });
    const odds = (shares: number[]) => Math.exp(sum(shares) * WEIGHT_UNIT * lengthFactor(words));
    const user = odds(forUser);
    const stopped = odds(forStopped);
    const achieved = 1 / (1 + user + stopped);
    const found = (kind: ReasonReading["kind"], shares: number[]) => ({
      kind,
      matched: heaviestWords(text, words, shares),
    });

    if (verdict === "done" && achieved >= SURE_OF_WIN) {
      const againstRival = (user > stopped ? forUser : forStopped).map((share) => -share);
      return found("achieved", againstRival);
    }
    // Under `blocked` there is no win to rule out, so a request need only stand clear of other stops.
    const isClearRequest = verdict === "blocked" && user > CLEAR_LEAD * stopped;
    if (1 - achieved < sure && !isClearRequest) return unread;
    return user > stopped ? found("user", forUser) : found("stopped", forStopped);
  }

  return (text: string, verdict: Verdict): ReasonReading => {
    const ends = text.length > 2 * END_LENGTH ? [text.slice(0, END_LENGTH), text.slice(-END_LENGTH)] : [text];
    const whole = read(ends[0] as string, verdict, SURE_OF_STOP);
    const sentences = ends.flatMap((end) => end.trim().split(SENTENCE_END));
    if (whole.kind === "user" || sentences.length === 1) return whole;
    // A list of what went well must not drown a request, or a stop that closes it.
    const alone = sentences.map((sentence) => read(sentence, "done", SURE_OF_SENTENCE));
    const closing = alone.at(-1) as ReasonReading;
    return alone.find(({ kind }) => kind === "user") ?? (closing.kind === "stopped" ? closing : whole);
  };
}
