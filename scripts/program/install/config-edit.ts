import { isDeepStrictEqual } from "node:util";
import { isAlias, isMap, isSeq } from "yaml";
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

/**
 * Edits `plugins.enabled` and `plugins.disabled` by splicing the text, because printing a parsed document would
 * restyle the user's file. Each result is parsed again, and used only if nothing else changed its meaning.
 */
type ListName = "enabled" | "disabled";

function parse(text: string) {
  const document = parseYaml(text);
  const { plugins, ...settings } = mapping(document.toJS({ maxAliasCount: 10_000 }), "its top level");
  const { enabled, disabled, ...pluginSettings } = mapping(plugins, "plugins");
  const lists = { enabled: list(enabled, "enabled"), disabled: list(disabled, "disabled") };
  return { top: document.contents, lists, rest: [settings, pluginSettings] };
}

function mapping(value: unknown, name: string): Record<string, unknown> {
  if (value !== null && value !== undefined && value.constructor !== Object)
    throw new Error(`${name} is not a mapping`);
  return { ...(value as object) };
}

function list(value: unknown, name: ListName): unknown[] {
  if (value === null || value === undefined || Array.isArray(value)) return value ?? [];
  throw new Error(`plugins.${name} is not a list`);
}

export const readPluginLists = (text: string) => parse(text).lists;

const scalar = (name: unknown) => (/^[a-z][\w-]{3,}$/.test(String(name)) ? String(name) : JSON.stringify(name));
const flowList = (names: unknown[]) => `[${names.map(scalar).join(", ")}]`;

/** Ways to make the list hold `names`, best first. They rely on the check in `setList`. */
function* rewrites(text: string, name: ListName, names: unknown[]): Generator<string> {
  const { top, lists } = parse(text);
  const items = names.map((item) => `- ${scalar(item)}`);
  const [flow, block] = [`${name}: ${flowList(names)}`, [`${name}:`, ...items.map((item) => `  ${item}`)]];
  const section = ["plugins:", ...block.map((line) => `  ${line}`)];
  const plugins = find(top, "plugins");
  const pair = find(plugins?.value, name);

  if (!isMap(top)) {
    const cleared = top ? splice(text, start(top), end(top)) : text;
    yield insertLines(cleared, cleared.length, "", section);
  } else if (!plugins) {
    if (top.flow) return yield insertFlowPair(text, top, `plugins: {${flow}}`);
    const indent = indentAt(text, start(top));
    // To PyYAML, a newline after a last block scalar changes that value.
    if (text.endsWith("\n") || !/[:-] +[|>]/.test(text)) yield insertLines(text, text.length, indent, section);
    yield insertLines(text, lineStart(text, start(top)), indent, section);
  } else if (isAlias(plugins.value)) {
    const merge = `<<: *${plugins.value.source}`;
    yield fill(text, top, plugins, `{${merge}, ${flow}}`, [merge, ...block]);
  } else if (!isMap(plugins.value)) {
    yield fill(text, top, plugins, `{${flow}}`, block);
  } else if (!pair) {
    if (plugins.value.flow) return yield insertFlowPair(text, plugins.value, flow);
    yield insertLines(text, lineEnd(text, end(plugins.key)), indentAt(text, start(plugins.value)), block);
  } else if (!isSeq(pair.value)) {
    yield fill(text, plugins.value, pair, flowList(names), items);
  } else if (names.length > lists[name].length) {
    const [last, added] = [pair.value.items.at(-1), names.slice(lists[name].length).map(scalar)];
    const at = last ? end(last) : start(pair.value) + 1;
    const lines = added.map((item) => `- ${item}`);
    yield pair.value.flow
      ? splice(text, at, at, (last ? ", " : "") + added.join(", "))
      : insertLines(text, lineEnd(text, at), indentAt(text, start(pair.value)), lines);
  } else {
    const gone = lists[name].findIndex((item, index) => !isDeepStrictEqual(item, names[index]));
    const cut = cutItem(text, pair.value.items, gone, pair.value.flow);
    // A section that only held our names goes with them.
    if (names.length === 0 && !pair.value.flow) {
      const bare = cutBareKey(cut, pair.key);
      if (plugins.value.items.length === 1) yield cutBareKey(bare, plugins.key);
      yield bare;
    }
    yield cut;
  }
}

function cutItem(text: string, items: unknown[], index: number, flow = false): string {
  const [before, item] = [items[index - 1], items[index]];
  if (!flow) {
    const [from, to] = [lineStart(text, start(item)), lineEnd(text, end(item))];
    const comment = text.slice(end(item), to).trimStart();
    return splice(text, from, to, comment && indentAt(text, start(item)) + comment);
  }
  if (before && /^\s*,\s*$/.test(text.slice(end(before), start(item)))) return splice(text, end(before), end(item));
  return text.slice(0, start(item)) + text.slice(end(item)).replace(/^\s*, */, "");
}

function cutBareKey(text: string, key: unknown): string {
  const to = lineEnd(text, end(key));
  return text.slice(end(key), to).trim() === ":" ? splice(text, lineStart(text, start(key)), to) : text;
}

function setList(text: string, name: ListName, names: unknown[]): string {
  const { lists, rest } = parse(text);
  const edited = firstMeaning([{ ...lists, [name]: names }, rest], rewrites(text, name, names), (candidate) => {
    const result = parse(candidate);
    return [result.lists, result.rest];
  });
  if (edited !== undefined) return edited;
  throw new Error(`plugins.${name} cannot be edited without changing another setting`);
}

export function addToList(text: string, name: ListName, names: readonly string[]): string {
  const present = readPluginLists(text)[name];
  const missing = names.filter((item) => !present.includes(item));
  return missing.length > 0 ? setList(text, name, [...present, ...missing]) : text;
}

export function removeFromList(text: string, name: ListName, names: readonly string[]): string {
  const present = readPluginLists(text)[name];
  const index = present.findLastIndex((item) => names.includes(item as string));
  return index < 0 ? text : removeFromList(setList(text, name, present.toSpliced(index, 1)), name, names);
}
