import type { Language } from "./language.ts";
import { chinese } from "./languages/chinese.ts";
import { english } from "./languages/english.ts";
import { french } from "./languages/french.ts";
import { german } from "./languages/german.ts";
import { japanese } from "./languages/japanese.ts";
import { portuguese } from "./languages/portuguese.ts";
import { russian } from "./languages/russian.ts";
import { spanish } from "./languages/spanish.ts";

/** Kana comes before Han because Japanese uses both. */
const SCRIPTS: [RegExp, Language][] = [
  [/[\u3040-\u30ff]/, japanese],
  [/[\u4e00-\u9fff]/, chinese],
  [/[а-яё]/, russian],
];

/** Frequent words that tell Latin-script languages apart. The first language wins a tie. */
const COMMON_WORDS = new Map([
  [english, "a as no do are was were to of for has have it not that on by from but user needs be all agent"],
  [
    spanish,
    "a el la los las del y es no está se que qué de en un una por para con al ya sin su usuario agente fue hay",
  ],
  [
    portuguese,
    "a o as os da do dos das e é está se que qual de em no na um uma por para com ao sem não foi usuário agente",
  ],
  [french, "a le la les l d n du des et est sont de en un une que pour pas ne été à au sans il vous par doit agent"],
  [
    german,
    "der die das den dem und ist sind nicht keine ohne bitte es wurde werden ein eine zu mit von auf für muss des agent",
  ],
]);
/** Spellings that belong to one language, for short texts whose common words are shared. */
const SPELLINGS = new Map([
  [spanish, /[ñ¿]|ión/],
  [portuguese, /[ãõê]|nh[ao]|ç[ao]|(?:[a-z]{3}ou|ciais|[aei]ram)\b/],
  [french, /[èùû]|é[es]|[a-z]é [a-z]+ment\b|tion\b(?= d[eu] )/],
  [german, /[äöüß]/],
]);
const VOCABULARIES = [...COMMON_WORDS].map(([language, words]) => ({ words: new Set(words.split(" ")), language }));
const PLAINLY_ENGLISH = /\b(?:the|is|and|with)\b/;

/** The languages that a text may be in. English text can name things in another script, so there may be two. */
export function languagesOf(text: string): Language[] {
  const lower = text.toLowerCase();
  const isEnglish = PLAINLY_ENGLISH.test(lower);
  const latin = isEnglish ? english : likeliestLatin(lower);
  const other = SCRIPTS.find(([script]) => script.test(lower))?.[1];
  if (!other) return [latin];
  return isEnglish ? [other, latin] : [other];
}

function likeliestLatin(lower: string): Language {
  const used = lower.split(/[^a-zß-ÿ]+/);
  let best = { language: english, score: 0 };
  for (const { words, language } of VOCABULARIES) {
    const count = used.filter((word) => words.has(word)).length;
    const score = SPELLINGS.get(language)?.test(lower) ? count + 0.5 : count;
    if (score > best.score) best = { language, score };
  }
  return best.language;
}
