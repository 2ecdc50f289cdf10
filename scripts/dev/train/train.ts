import {
  classKeys,
  eachFeature,
  lengthFactor,
  type Phrase,
  phrasesOf,
  UNFINISHED,
  wordsOf,
} from "@standup/shared/model/reason/features.ts";
import { WEIGHT_UNIT, type Weights, ZERO_WEIGHT } from "@standup/shared/model/reason/reader.ts";
import { openTable, packTable } from "@standup/shared/model/reason/table.ts";
import type { Labelled } from "@standup/test/reasons/labelled.ts";

const PASSES = 40;
const RATE = 0.12;
/** The share of features hidden at each step, so that no reading hangs on one of them. */
const DROPOUT = 0.45;
/** The share of steps that hide the word classes, so that the words themselves are learned too. */
const WITHOUT_CLASSES = 0.2;
const LIGHTEST_KEPT = 8;

type Triple = [number, number, number];
type Feature = { weights: Triple; squares: number };

const OUTCOMES = [0, 1, 2] as const;
/** The chances that each label should get. A reason that says nothing belongs between a win and a stop. */
const TARGETS: Record<Labelled["label"], Triple> = {
  achieved: [1, 0, 0],
  user: [0, 1, 0],
  stopped: [0, 0, 1],
  unconfirmed: [0.42, 0.25, 0.33],
};

function seededRandom() {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function classesOf(entries: [string, string][]): Map<number, number> {
  const names = [...new Set(entries.map(([, name]) => name))];
  const classes = new Map<number, number>();
  for (const [entry, name] of entries) {
    const keys = classKeys(entry);
    for (const key of keys) if (!classes.has(key)) classes.set(key, UNFINISHED);
    const own = keys.at(-1) as number;
    if (classes.get(own) === UNFINISHED) classes.set(own, names.indexOf(name) + 1);
  }
  return classes;
}

const byteOf = (weight: number) => Math.max(1, Math.min(255, weight + ZERO_WEIGHT));

/** Fits the weights by AdaGrad. The same input always gives the same weights. */
export function train(reasons: Labelled[], wordClasses: [string, string][]): Weights {
  const random = seededRandom();
  const packedClasses = packTable(classesOf(wordClasses));
  const classes = openTable(packedClasses);
  const features = new Map<number, Feature>();
  const vocabulary = new Set<number>();
  const examples = reasons.map(({ text, label }) => {
    const words = wordsOf(text);
    for (const { hash } of words) vocabulary.add(hash);
    const featuresWith = (phrases: Phrase[]) => {
      const own: Feature[] = [];
      eachFeature(words, phrases, (hash) => {
        const feature = features.get(hash) ?? { weights: [0, 0, 0], squares: 1 };
        features.set(hash, feature);
        own.push(feature);
      });
      return own;
    };
    return {
      all: featuresWith(phrasesOf(words, classes)),
      classless: featuresWith([]),
      target: TARGETS[label],
      factor: lengthFactor(words) / (1 - DROPOUT),
    };
  });

  for (let step = 0; step < PASSES * examples.length; step++) {
    const example = examples[Math.floor(random() * examples.length)] as (typeof examples)[number];
    const { target, factor } = example;
    const shown = (random() < WITHOUT_CLASSES ? example.classless : example.all).filter(() => random() >= DROPOUT);
    const scores: Triple = [0, 0, 0];
    for (const { weights } of shown) {
      scores[0] += weights[0];
      scores[1] += weights[1];
      scores[2] += weights[2];
    }
    const odds = scores.map((score) => Math.exp(score * factor)) as Triple;
    const errors = OUTCOMES.map((at) => odds[at] / (odds[0] + odds[1] + odds[2]) - target[at]) as Triple;
    const squares = errors[0] ** 2 + errors[1] ** 2 + errors[2] ** 2;
    if (squares < 1e-6) continue;
    for (const feature of shown) {
      feature.squares += squares;
      const rate = RATE / Math.sqrt(feature.squares);
      feature.weights[0] -= rate * errors[0];
      feature.weights[1] -= rate * errors[1];
      feature.weights[2] -= rate * errors[2];
    }
  }

  const kept = new Map<number, number>();
  for (const [hash, { weights }] of features) {
    const user = Math.round((weights[1] - weights[0]) / WEIGHT_UNIT);
    const stopped = Math.round((weights[2] - weights[0]) / WEIGHT_UNIT);
    // A word is kept however light, because the reader counts the words that it knows.
    if (vocabulary.has(hash) || Math.max(Math.abs(user), Math.abs(stopped)) >= LIGHTEST_KEPT)
      kept.set(hash, (byteOf(user) << 8) | byteOf(stopped));
  }
  return { classes: packedClasses, features: packTable(kept) };
}
