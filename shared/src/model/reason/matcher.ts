import type { Language, Rules } from "./language.ts";

export type Span = { start: number; end: number };
export type Matcher = ReturnType<typeof createMatcher>;

// Spelled out because Unicode property classes are slow to compile.
const LETTER = "[\\wß-ÿœа-яё]";
const CUE = /«(.*?)»/;

/** Applies one language's rules to a plain view. Nothing is compiled until a text needs it. */
export function createMatcher(language: Language) {
  function lazyRegex(pattern: string, flags = ""): () => RegExp {
    let regex: RegExp | undefined;
    return () => (regex ??= new RegExp(toSource(pattern, language.script), flags));
  }

  function ruleSet(rules: Rules) {
    const patterns = Object.values(rules).flat();
    const compiled = patterns.map((pattern) => ({ cue: lazyRegex(cueOf(pattern)), whole: lazyRegex(pattern, "g") }));
    const anyCue = lazyRegex([...new Set(patterns.map(cueOf))].join("|"));
    return function* matches(view: string): Generator<Span> {
      if (!anyCue().test(view)) return;
      for (const { cue, whole } of compiled) {
        if (!cue().test(view)) continue;
        const regex = whole();
        regex.lastIndex = 0;
        for (let match = regex.exec(view); match; match = regex.exec(view)) {
          yield { start: match.index, end: regex.lastIndex };
        }
      }
    };
  }

  const success = lazyRegex(language.success);
  const contrast = lazyRegex(language.contrast, "g");
  return {
    harmless: ruleSet(language.harmless),
    harmlessWhenDone: ruleSet(language.harmlessWhenDone),
    user: ruleSet(language.user),
    userIfUnfinished: ruleSet(language.userIfUnfinished),
    stopped: ruleSet(language.stopped),
    setback: ruleSet(language.setback),
    hint: ruleSet(language.hint),
    /** Where the statement that `view` ends in began. */
    statementStart: (view: string) =>
      Math.max(view.lastIndexOf("; "), [...view.matchAll(contrast())].at(-1)?.index ?? 0),
    reportsSuccess: (view: string) => success().test(view),
  };
}

function cueOf(pattern: string): string {
  return CUE.exec(pattern)?.[1] ?? pattern;
}

function toSource(pattern: string, script: Language["script"]): string {
  const source = pattern
    .replace(CUE, "(?:$1)")
    .replaceAll("~", `${LETTER}*`)
    .replaceAll(" … ", " (?:[^ ;,]+ ){0,6}?")
    .replaceAll("…", "[^;,]{0,20}?");
  if (script === "unspaced") return source;
  // `\b` knows only ASCII letters, but is much quicker.
  return script === "alphabet" ? `(?<!${LETTER})(?:${source})(?!${LETTER})` : `\\b(?:${source})(?:\\b|(?<=\\W))`;
}
