import { SPEAKING_PLUGIN } from "@standup/shared/hermes/chat-owners.ts";
import { configPath } from "@standup/shared/hermes/dispatcher.ts";
import { isAlias, isMap, type Pair, type YAMLMap } from "yaml";
import { editConfig } from "./config-file.ts";
import { attempt, type Outcome } from "./report.ts";
import {
  end,
  fill,
  find,
  firstMeaning,
  indentAt,
  insertFlowPair,
  insertLines,
  lineEnd,
  lineStart,
  parseYaml,
  splice,
  start,
} from "./yaml-splice.ts";

/** Hermes's own permission for a plugin to speak into a gateway's chats. */
const PATH = ["plugins", "entries", SPEAKING_PLUGIN, "allow_gateway_injection"];

const flowOf = ([key, ...rest]: string[]): string => `${key}: ${rest.length > 0 ? `{${flowOf(rest)}}` : true}`;
const blockOf = (keys: string[]) =>
  keys.map((key, depth) => `${"  ".repeat(depth)}${key}:${depth === keys.length - 1 ? " true" : ""}`);

/** The pairs along the path, as far as the text spells it out. */
function pairsOn(text: string): { holder: YAMLMap; pair: Pair }[] {
  const found = [];
  let holder: unknown = parseYaml(text).contents;
  for (const key of PATH) {
    const pair = find(holder, key);
    if (!pair || !isMap(holder)) break;
    found.push({ holder, pair });
    holder = pair.value;
  }
  return found;
}

function* grants(text: string): Generator<string> {
  const pairs = pairsOn(text);
  const [last, missing] = [pairs.at(-1), PATH.slice(pairs.length)];
  if (!last) return;
  const { key, value } = last.pair;
  if (missing.length === 0) yield splice(text, text.indexOf(":", end(key)) + 1, end(value), " true");
  else if (!isMap(value)) {
    const merge = isAlias(value) ? [`<<: *${value.source}`] : [];
    yield fill(text, last.holder, last.pair, `{${[...merge, flowOf(missing)].join(", ")}}`, [
      ...merge,
      ...blockOf(missing),
    ]);
  } else if (value.flow) yield insertFlowPair(text, value, flowOf(missing));
  else yield insertLines(text, lineEnd(text, end(key)), indentAt(text, start(value)), blockOf(missing));
}

/** First the ways that also take away the sections which held nothing else. */
function* withdrawals(text: string): Generator<string> {
  const pairs = pairsOn(text);
  const setting = pairs[PATH.length - 1]?.pair.value;
  if (!setting) return;
  for (const { holder, pair } of pairs.slice(1)) {
    yield holder.flow
      ? text.slice(0, start(pair.key)) + text.slice(end(pair.value)).replace(/^\s*, */, "")
      : splice(text, lineStart(text, start(pair.key)), lineEnd(text, end(setting)));
  }
}

/** Whether it is granted, and all else that the file means. */
function meaningOf(text: string) {
  let granted = false;
  function without(value: unknown, [key, ...rest]: string[]): unknown {
    if (key === undefined) {
      granted = value === true;
      return undefined;
    }
    if (value?.constructor !== Object) return value ?? undefined;
    const { [key]: inner, ...others } = value as Record<string, unknown>;
    const kept = without(inner, rest);
    const all = kept === undefined ? others : { ...others, [key]: kept };
    return Object.keys(all).length > 0 ? all : undefined;
  }
  const rest = without(parseYaml(text).toJS({ maxAliasCount: 10_000 }), PATH);
  return { granted, rest };
}

export function withReplyPermission(text: string, granted: boolean): string {
  const before = meaningOf(text);
  if (before.granted === granted) return text;
  const edited = firstMeaning({ ...before, granted }, granted ? grants(text) : withdrawals(text), meaningOf);
  if (edited !== undefined) return edited;
  throw new Error("it cannot be edited without changing another setting");
}

export function setReplyPermission(outcome: Outcome, home: string, granted: boolean, dryRun: boolean): void {
  attempt(outcome, `${configPath(home)} was left alone`, `Set ${PATH.join(".")} to ${granted} yourself.`, () => {
    // A dry run has not made the `plugins` section that a real one would find.
    const edit = (text: string) =>
      dryRun && granted && pairsOn(text).length === 0 ? `${text}\n` : withReplyPermission(text, granted);
    if (editConfig(home, edit, dryRun))
      outcome.changes.push(`${dryRun ? "would turn" : "turned"} ${granted ? "on" : "off"} replies through the gateway`);
  });
}
