import { writeFileSync } from "node:fs";
import { createReader, type Weights } from "@standup/shared/model/reason/reader.ts";
import { type Labelled, trainingReasons, unseenReasons, wordClasses } from "@standup/test/reasons/labelled.ts";
import { Command } from "commander";
import { type Read, score } from "./score.ts";
import { train } from "./train.ts";

const FOLDS = 5;
const TARGET = new URL("../../../shared/src/model/reason/weights.json", import.meta.url);

const options = new Command("npm run train --")
  .description("Train the reader of judge reasons on test/reasons/training, and write its weights.")
  .option("--cross-validate", "also score each fifth of the training reasons with weights from the rest")
  .option("--unseen", "also score test/reasons/unseen.tsv, which is never to be tuned to")
  .parse()
  .opts<{ crossValidate?: true; unseen?: true }>();

function readAll(weights: Weights, reasons: Labelled[]): Read[] {
  const read = createReader(weights);
  return reasons.map((reason) => ({ ...reason, ...read(reason.text, reason.verdict) }));
}

function report(rows: Read[]) {
  for (const { label, kind, text } of rows) if (kind !== label) console.log(`${label}, read as ${kind}: ${text}`);
  for (const [measure, [count, total]] of Object.entries(score(rows)))
    console.log(`${measure}: ${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`);
}

const reasons = trainingReasons();
const classes = wordClasses();
const weights = train(reasons, classes);
writeFileSync(TARGET, `${JSON.stringify(weights, null, 2)}\n`);
console.log(`Trained on ${reasons.length} reasons.`);

if (options.crossValidate) {
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const rest = reasons.filter((_, index) => index % FOLDS !== fold);
    const held = reasons.filter((_, index) => index % FOLDS === fold);
    return readAll(train(rest, classes), held);
  });
  report(folds.flat());
}
if (options.unseen) report(readAll(weights, unseenReasons()));
