import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { addToList, readPluginLists, removeFromList } from "./config-edit.ts";

const NAMES = ["feed", "ideas"];
const enable = (text: string) => addToList(text, "enabled", NAMES);
const disable = (text: string) => removeFromList(text, "enabled", NAMES);
const SECTION = "plugins:\n  enabled:\n    - feed\n    - ideas\n";

describe("enabling adds our names and nothing else, and removing them restores every byte", () => {
  test.each([
    ["an empty file", "", SECTION],
    ["only comments", "# mine\n", `# mine\n${SECTION}`],
    ["no section", "a:   'x'  # why\n\n# end\n", `a:   'x'  # why\n\n# end\n${SECTION}`],
    ["YAML 1.1 scalars", "a: yes\nb: 010\nc: 1:30\nd: 1.0\n", `a: yes\nb: 010\nc: 1:30\nd: 1.0\n${SECTION}`],
    ["CRLF and a BOM", "\uFEFFa: 1\r\n", `\uFEFFa: 1\r\n${SECTION.replaceAll("\n", "\r\n")}`],
    ["only a BOM", "\uFEFF", `\uFEFF${SECTION}`],
    [
      "a list as Python writes it",
      "plugins:\n  enabled:\n  - mine # keep\n  # - off\nz: 1\n",
      "plugins:\n  enabled:\n  - mine # keep\n  - feed\n  - ideas\n  # - off\nz: 1\n",
    ],
    ["a flow list", "plugins:\n  enabled: [ mine ] # c\n", "plugins:\n  enabled: [ mine, feed, ideas ] # c\n"],
    ["an empty flow list", "plugins: {enabled: []}", "plugins: {enabled: [feed, ideas]}"],
    ["a trailing comma", "plugins:\n  enabled: [\n    a,\n  ]\n", "plugins:\n  enabled: [\n    a, feed, ideas,\n  ]\n"],
    [
      "other plugin settings",
      "plugins: # c\n    # about x\n    x: 1\n",
      "plugins: # c\n    enabled:\n      - feed\n      - ideas\n    # about x\n    x: 1\n",
    ],
    [
      "a repeated key, of which the last counts",
      "plugins:\n  enabled: [old]\nplugins:\n  enabled: [new]\n",
      "plugins:\n  enabled: [old]\nplugins:\n  enabled: [new, feed, ideas]\n",
    ],
    ["a last block scalar with no newline", "a: |\n  text", `${SECTION}a: |\n  text`],
    ["document markers", "---\na: 1\n...\n", `---\n${SECTION}a: 1\n...\n`],
  ])("%s", (_name, before, after) => {
    expect(enable(before)).toBe(after);
    expect(enable(after)).toBe(after);
    expect(disable(after)).toBe(before);
  });
});

test.each([
  ["an empty section", "plugins:\nz: 1\n", `${SECTION}z: 1\n`],
  ["a null section", "plugins: null # c\n", SECTION.replace(":", ": # c")],
  ["a null list", "plugins:\n  enabled: ~", SECTION],
  ["an empty flow section", "plugins: {}\n", "plugins: {enabled: [feed, ideas]}\n"],
  ["a null document", "null\n", `\n${SECTION}`],
  ["JSON", '{"a": 1}', '{plugins: {enabled: [feed, ideas]}, "a": 1}'],
  ["no last newline", "plugins:\n  enabled:\n    - feed", SECTION],
  [
    "an alias as the list",
    "x: &l [mine]\nplugins:\n  enabled: *l\n",
    "x: &l [mine]\nplugins:\n  enabled:\n    - mine\n    - feed\n    - ideas\n",
  ],
  [
    "an alias as the section",
    "x: &p {k: 1}\nplugins: *p\n",
    "x: &p {k: 1}\nplugins:\n  <<: *p\n  enabled:\n    - feed\n    - ideas\n",
  ],
])("enables with %s", (_name, before, after) => {
  expect(enable(before)).toBe(after);
});

test("removing keeps a comment on our line, and takes out repeats", () => {
  expect(disable("plugins:\n  enabled:\n  - feed # why\n  - a\n  - 'feed'\n")).toBe(
    "plugins:\n  enabled:\n  # why\n  - a\n",
  );
  expect(removeFromList("plugins: {disabled: [feed, a, ideas]}", "disabled", NAMES)).toBe("plugins: {disabled: [a]}");
});

test.each([
  ["a: [1\n", /not valid YAML/],
  ["a: 1\n---\nb: 2\n", /not valid YAML/],
  ["# c\rplugins: {enabled: [a]}\r", /CR alone/],
  ["- a\n", /top level is not a mapping/],
  ["plugins: [feed]\n", /plugins is not a mapping/],
  ["plugins:\n  enabled: feed\n", /plugins.enabled is not a list/],
  ["plugins:\n  enabled: &l [a]\ntools: *l\n", /without changing another setting/],
])("refuses %j", (text, cause) => {
  expect(() => enable(text)).toThrow(cause);
});

test("any config keeps its meaning and its lines", () => {
  const settings = fc.dictionary(fc.stringMatching(/^[a-z]{2,6}$/), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
  const list = fc.array(fc.constantFrom("mine", "feed", "a b", "true"), { maxLength: 3 });
  const plugins = fc.option(fc.record({ enabled: fc.option(list), disabled: list }, { requiredKeys: [] }));
  const style = fc.record({
    indent: fc.integer({ min: 2, max: 5 }),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom("any" as const, "flow" as const),
  });
  fc.assert(
    fc.property(settings, plugins, settings, style, fc.boolean(), (head, section, tail, options, crlf) => {
      const yaml = `# first\n${stringify({ ...head, plugins: section, ...tail }, { ...options, version: "1.1" })}# last\n`;
      const before = crlf ? yaml.replaceAll("\n", "\r\n") : yaml;
      const after = enable(before);
      const had = section?.enabled ?? [];
      const enabled = [...had, ...NAMES.filter((name) => !had.includes(name as "feed"))];
      const read = (text: string) => parse(text, { version: "1.1" });
      expect(read(after)).toEqual({ ...read(before), plugins: { ...section, enabled } });
      expect(after).toMatch(/^# first[\s\S]*# last/);
      if (crlf) expect(after).not.toMatch(/[^\r]\n/);
      expect(readPluginLists(disable(after)).enabled).toEqual(had.filter((name) => name !== "feed"));
    }),
    { seed: 7, numRuns: 300 },
  );
});
