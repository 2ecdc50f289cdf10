import { eachFeature, lengthFactor, type Phrase, phrasesOf, type Word, wordsOf } from "./features.ts";
import { lookUp, openTable, type Table } from "./table.ts";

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
/** Words of no class often give only the topic. */
const SURE_WITHOUT_CLASS = 0.85;
const CLEAR_LEAD = 3;
/** Below this share of familiar words, the reason is in a language that was not learned. */
const FAMILIAR = 0.4;
/** A judge states its conclusion first or last, so a longer reason is read at its two ends. */
const END_LENGTH = 500;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])(?=.)|\n+/;

/** Whether enough of the words have a class or were seen in training. */
function isFamiliar(words: Word[], phrases: Phrase[], features: Table): boolean {
  let spoken = 0;
  let familiar = 0;
  for (let index = 0, next = 0; index < words.length && familiar <= FAMILIAR * words.length; index++) {
    const word = words[index] as Word;
    const phrase = phrases[next];
    if (phrase?.last === index) next++;
    if (word.isMark) continue;
    spoken++;
    if ((phrase && phrase.first <= index) || lookUp(features, word.hash)) familiar++;
  }
  return familiar > FAMILIAR * spoken;
}

/** The run of words with the most weight, where each word must earn its place. A `sign` of -1 seeks the least. */
function heaviestWords(text: string, words: Word[], shares: Float64Array, sign: number): string | null {
  let price = 0;
  for (let index = 0; index < words.length; index++)
    if (!(words[index] as Word).isMark) price = Math.max(price, (sign * (shares[index] as number)) / 5);
  let best = 0;
  let bestStart = 0;
  let bestEnd = 0;
  for (let index = 0, weight = 0, start = 0; index < words.length; index++) {
    const word = words[index] as Word;
    if (weight <= 0) {
      if (word.isMark) continue;
      weight = 0;
      start = word.start;
    }
    weight += sign * (shares[index] as number) - price;
    if (weight <= best || word.isMark) continue;
    best = weight;
    bestStart = start;
    bestEnd = word.start + word.text.length;
  }
  return text.slice(bestStart, bestEnd) || null;
}

/** Logistic regression over the features of a reason, with three outcomes. */
export function createReader(weights: Weights) {
  const classes = openTable(weights.classes);
  const features = openTable(weights.features);

  // Each feature's weight is shared among its words, so that the evidence adds up to the score.
  const forUser = new Float64Array(2 * END_LENGTH);
  const forStopped = new Float64Array(2 * END_LENGTH);
  const totals = { user: 0, stopped: 0 };

  function weigh(feature: number, first: number, last: number) {
    const bytes = lookUp(features, feature);
    if (bytes === 0) return;
    const user = (bytes >> 8) - ZERO_WEIGHT;
    const stopped = (bytes & 255) - ZERO_WEIGHT;
    totals.user += user;
    totals.stopped += stopped;
    for (let index = first, count = last - first + 1; index <= last; index++) {
      (forUser[index] as number) += user / count;
      (forStopped[index] as number) += stopped / count;
    }
  }

  function read(text: string, verdict: Verdict, sure: number): ReasonReading {
    const unread: ReasonReading = { kind: verdict === "done" ? "unconfirmed" : "stopped", matched: null };
    const words = wordsOf(text);
    const phrases = phrasesOf(words, classes);
    if (!isFamiliar(words, phrases, features)) return unread;

    forUser.fill(0, 0, words.length);
    forStopped.fill(0, 0, words.length);
    totals.user = totals.stopped = 0;
    eachFeature(words, phrases, weigh);
    const scale = WEIGHT_UNIT * lengthFactor(words);
    const user = Math.exp(totals.user * scale);
    const stopped = Math.exp(totals.stopped * scale);
    const achieved = 1 / (1 + user + stopped);
    const shares = user > stopped ? forUser : forStopped;

    const isSure = Math.max(1, user, stopped) * achieved >= SURE_WITHOUT_CLASS;
    if (!isSure && phrases.every(({ first }) => words[first]?.isMark)) return unread;
    if (verdict === "done" && achieved >= SURE_OF_WIN)
      return { kind: "achieved", matched: heaviestWords(text, words, shares, -1) };
    // Under `blocked` there is no win to rule out, so a request need only stand clear of other stops.
    const isClearRequest = verdict === "blocked" && user > CLEAR_LEAD * stopped;
    if (1 - achieved < sure && !isClearRequest) return unread;
    return { kind: user > stopped ? "user" : "stopped", matched: heaviestWords(text, words, shares, 1) };
  }

  return (text: string, verdict: Verdict): ReasonReading => {
    const ends = text.length > 2 * END_LENGTH ? [text.slice(0, END_LENGTH), text.slice(-END_LENGTH)] : [text];
    const whole = read(ends[0] as string, verdict, SURE_OF_STOP);
    if (whole.kind === "user") return whole;
    const sentences = ends.join("\n").trim().split(SENTENCE_END);
    if (sentences.length === 1) return whole;
    // A list of what went well must not drown a request, or a stop that closes it.
    const alone = sentences.map((sentence) => read(sentence, "done", SURE_OF_SENTENCE));
    const closing = alone.at(-1) as ReasonReading;
    return alone.find(({ kind }) => kind === "user") ?? (closing.kind === "stopped" ? closing : whole);
  };
}
