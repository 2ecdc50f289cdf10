import type { Problem } from "../model/errors.ts";
import { plainLine } from "../model/text.ts";

export interface Format {
  json?: boolean;
}

export const say = (text: string) => void process.stdout.write(`${text}\n`);

export function sayJson(value: unknown): void {
  // JSON leaves these as they are, and a terminal would obey them.
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  say(JSON.stringify(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped));
}

export function sayProblems(problems: Problem[]): void {
  for (const { agent, message } of problems) console.error(plainLine(`! ${agent ? `${agent}: ` : ""}${message}`));
}

/** Prints a result as JSON or as text, with its problems named either way. */
export function show(format: Format, result: object, text: () => string): void {
  if (format.json) {
    sayJson(result);
    return;
  }
  say(text());
  if ("problems" in result) sayProblems(result.problems as Problem[]);
}
