import { BREAK, type Language, type Rules } from "./language.ts";
import { createTagger, symbolOf } from "./tagger.ts";

export type Verdict = "done" | "blocked";
export type Finding = { kind: "user" | "stopped"; matched: string };
export type Reader = (text: string, verdict: Verdict) => Finding | undefined;

const RESULT = symbolOf("RESULT");
const HIDDEN = symbolOf("HIDDEN");
const HIDEABLE = compile("[^RESULT END]", "g");
/** A match should not be quoted as "needs the user to". */
const DANGLING = compile("(?<= .) [THE TO AND FOR FROM THAT BECAUSE HIDDEN END COMMA]+ $", "");

/** Applies a language's grammar to the classes of a text's words. */
export function createReader({ lexicon, grammar }: Language): Reader {
  const tag = createTagger(lexicon);
  const denials = anyOf(grammar.denials, "g");
  const results = anyOf(grammar.results, "g");
  const asides = Object.values(grammar.asides).map((patterns) => compile(patterns.join("|"), "g"));
  const requests = anyOf(grammar.requests);
  const stops = anyOf(grammar.stops);
  const likelyRequests = anyOf(grammar.likelyRequests);
  const likelyStops = anyOf(grammar.likelyStops);

  return (text, verdict) => {
    const words = tag(text);
    let tags = words.tags.replace(denials, hide).replace(results, (match) => match.slice(0, -1) + RESULT);
    if (verdict === "done") for (const aside of asides) tags = tags.replace(aside, hide);

    function find(kind: Finding["kind"], rules: RegExp): Finding | undefined {
      const match = rules.exec(tags);
      if (!match) return undefined;
      const last = match.index + match[0].replace(DANGLING, "").length - 1;
      return { kind, matched: text.slice(words.starts[match.index], words.ends[last]) };
    }

    const request = find("user", requests);
    if (request) return request;
    const stop = find("stopped", stops);
    if (!stop && verdict === "done" && tags.includes(RESULT)) return undefined;
    return find("user", likelyRequests) ?? stop ?? find("stopped", likelyStops);
  };
}

function hide(tags: string): string {
  return tags.replace(HIDEABLE, HIDDEN);
}

function anyOf(rules: Rules, flags = ""): RegExp {
  return compile(Object.values(rules).flat().join("|"), flags);
}

function compile(pattern: string, flags: string): RegExp {
  const source = pattern.replaceAll("…", `[^${BREAK} HIDDEN]{0,7}?`).replace(/[A-Z_]+/g, symbolOf);
  return new RegExp(source.replace(/[ \n]/g, ""), flags);
}
