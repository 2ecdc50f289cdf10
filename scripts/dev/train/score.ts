import type { ReasonReading } from "@standup/shared/model/reason/reader.ts";
import type { Labelled } from "@standup/test/reasons/labelled.ts";

export type Read = Labelled & ReasonReading;
type Test = (row: Read) => boolean;

const SEVEN = ["es", "fr", "de", "pt", "ru", "zh", "ja"];

const inSeven: Test = (row) => SEVEN.includes(row.language);
const inOther: Test = (row) => row.language !== "en" && !inSeven(row);
const isWin: Test = (row) => row.label === "achieved";
const isStopUnderDone: Test = (row) => row.verdict === "done" && (row.label === "user" || row.label === "stopped");
const calledWin: Test = (row) => row.kind === "achieved";
const isRight: Test = (row) => row.kind === row.label;

/** Each measure as a count and its total. All but the last two are over English and the seven languages. */
export function score(rows: Read[]) {
  const main = rows.filter((row) => !inOther(row));
  const other = rows.filter(inOther);
  const count = (set: Read[], among: Test, counts: Test): [number, number] => [
    set.filter(among).filter(counts).length,
    set.filter(among).length,
  ];
  return {
    "Waiting on you, precision": count(main, (row) => row.kind === "user", isRight),
    "Waiting on you, recall": count(main, (row) => row.label === "user", isRight),
    "False wins": count(main, isStopUnderDone, calledWin),
    "Doubted wins": count(main, isWin, (row) => !calledWin(row)),
    "Doubted wins that are only unconfirmed": count(main, isWin, (row) => row.kind === "unconfirmed"),
    "Right in English": count(main, (row) => !inSeven(row), isRight),
    "Right in the seven languages": count(main, inSeven, isRight),
    "False wins in other languages": count(other, isStopUnderDone, calledWin),
    "False alarms in other languages": count(other, isWin, (row) => row.kind === "user" || row.kind === "stopped"),
  };
}
