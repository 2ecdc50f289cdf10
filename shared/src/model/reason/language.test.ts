import { describe, expect, it } from "vitest";
import { BREAK } from "./language.ts";
import { chinese } from "./languages/chinese.ts";
import { english } from "./languages/english.ts";
import { french } from "./languages/french.ts";
import { german } from "./languages/german.ts";
import { japanese } from "./languages/japanese.ts";
import { portuguese } from "./languages/portuguese.ts";
import { russian } from "./languages/russian.ts";
import { spanish } from "./languages/spanish.ts";
import { entriesOf } from "./tagger.ts";

const BUILT_IN = [...BREAK.split(" "), "WORD", "QUOTED_QUESTION", "RESULT", "HIDDEN"];
const languages = Object.entries({ chinese, english, french, german, japanese, portuguese, russian, spanish });

// Neither mistake raises an error: the later class would win, and the rule would never match.
describe.each(languages)("%s", (_name, { lexicon, grammar }) => {
  it("puts each entry in one class", () => {
    const entries = Object.values(lexicon).flatMap(entriesOf);
    expect(entries.filter((entry, index) => entries.indexOf(entry) !== index)).toEqual([]);
  });

  it("has rules that name only known classes", () => {
    const sharing = languages.filter(([, other]) => other.grammar === grammar);
    const known = [...BUILT_IN, ...sharing.flatMap(([, other]) => Object.keys(other.lexicon))];
    const patterns = Object.values(grammar).flatMap((rules) => Object.values(rules).flat());
    const named = patterns.flatMap((pattern) => pattern.match(/[a-z_]+/gi) ?? []);
    expect(named.filter((name) => !known.includes(name))).toEqual([]);
  });
});
