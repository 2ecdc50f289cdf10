import { isDeepStrictEqual } from "node:util";
import { isMap, isNode, isScalar, type Node, type Pair, parseDocument, type YAMLMap } from "yaml";

export function parseYaml(text: string) {
  // PyYAML ends a line there and this parser does not, so they would disagree in silence.
  if (/\r(?!\n)/.test(text)) throw new Error("a line ends with CR alone, where LF or CRLF is needed");
  // As PyYAML reads it: YAML 1.1, and the last of two equal keys wins.
  const document = parseDocument(text, { version: "1.1", uniqueKeys: false, logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new Error(`it is not valid YAML (${error.message.split("\n")[0]?.replace(/:$/, "")})`);
  return document;
}

export const find = (map: unknown, key: string): Pair | undefined =>
  isMap(map) ? map.items.findLast((pair) => isScalar(pair.key) && pair.key.value === key) : undefined;
export const start = (node: unknown) => (node as Node).range?.[0] ?? 0;
export const end = (node: unknown) => (node as Node).range?.[1] ?? 0;
export const splice = (text: string, from: number, to: number, put = "") => text.slice(0, from) + put + text.slice(to);
export const lineStart = (text: string, at: number) =>
  text.lastIndexOf("\n", at - 1) + 1 || Number(text[0] === "\uFEFF");
export const lineEnd = (text: string, at: number) => text.indexOf("\n", at) + 1 || text.length;
export const indentAt = (text: string, at: number) => /^ */.exec(text.slice(lineStart(text, at), at))?.[0] ?? "";

export function insertLines(text: string, at: number, indent: string, lines: string[]): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lead = at === lineStart(text, at) || at === 0 ? "" : newline;
  return splice(text, at, at, lead + lines.map((line) => indent + line + newline).join(""));
}

export function insertFlowPair(text: string, map: YAMLMap, pair: string): string {
  return splice(text, start(map) + 1, start(map) + 1, map.items.length > 0 ? `${pair}, ` : pair);
}

/** Gives a key whose value is empty, null or an alias a value of its own, in the style of the map that holds it. */
export function fill(text: string, holder: YAMLMap, pair: Pair, flow: string, block: string[]): string {
  const { key, value } = pair;
  const colon = text.indexOf(":", end(key)) + 1;
  const stop = isNode(value) && end(value) > start(value) ? end(value) : colon;
  if (holder.flow) return splice(text, colon, stop, ` ${flow}`);
  const emptied = splice(text, colon, stop);
  return insertLines(emptied, lineEnd(emptied, colon), `${indentAt(text, start(key))}  `, block);
}

/** The first rewrite that means just what is wanted. */
export function firstMeaning<T>(
  wanted: T,
  rewrites: Iterable<string>,
  meaningOf: (text: string) => T,
): string | undefined {
  for (const text of rewrites) {
    try {
      if (isDeepStrictEqual(meaningOf(text), wanted)) return text;
    } catch {
      // This way broke the syntax; the next may not.
    }
  }
  return undefined;
}
