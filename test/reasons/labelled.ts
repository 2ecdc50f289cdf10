import { readdirSync, readFileSync } from "node:fs";
import type { Verdict } from "@standup/shared/model/reason/reader.ts";
import { parse } from "yaml";

const LABELS = ["achieved", "user", "stopped", "unconfirmed"] as const;

export interface Labelled {
  language: string;
  verdict: Verdict;
  label: (typeof LABELS)[number];
  text: string;
}

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

/** A line is a language, a verdict, a label and a reason, with tabs between. */
function reasonsIn(path: string): Labelled[] {
  return read(path)
    .trim()
    .split(/\r?\n/)
    .map((line, index) => {
      const [language, verdict, written, text] = line.split("\t");
      const label = LABELS.find((known) => known === written);
      if (language && text && label && (verdict === "done" || verdict === "blocked"))
        return { language, verdict, label, text };
      throw new Error(`${path}:${index + 1} is not a language, a verdict, a label and a reason, with tabs between.`);
    });
}

export const trainingReasons = () =>
  readdirSync(new URL("training", import.meta.url))
    .filter((file) => file.endsWith(".tsv"))
    .sort()
    .flatMap((file) => reasonsIn(`training/${file}`));

export const unseenReasons = () => reasonsIn("unseen.tsv");

/** Every entry of the word lists, with the name of its class. */
export function wordClasses(): [entry: string, name: string][] {
  const languages: Record<string, Record<string, string>> = parse(read("word-classes.yaml"));
  return Object.values(languages)
    .flatMap((lists) => Object.entries(lists))
    .flatMap(([name, list]) => list.split(", ").map((entry): [string, string] => [entry, name]));
}
