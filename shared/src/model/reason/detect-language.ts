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
const COMMON_WORDS: [string, Language][] = [
  ["the and is are was were to of for with has have it not that on by from but user needs be all", english],
  ["el la los las del y es está se que de en un una por para con al ya sin su usuario agente fue falta hay", spanish],
  ["o os da do dos das e é está se que de em um uma por para com ao já sem não foi usuário agente falta na", portuguese],
  ["le la les l d n du des et est sont de en un une que pour pas ne été à au sans il vous utilisateur", french],
  ["der die das den dem und ist sind nicht wurde ein eine zu mit von auf für muss kann vom des ziel nutzer es", german],
];
const VOCABULARIES = COMMON_WORDS.map(([words, language]) => ({ words: new Set(words.split(" ")), language }));
const FOREIGN_SIGN = /[ß-ÿ]|\b(?:el|l[aeo]s?|de[lmnrs]?|d[aiu][es]?|e[nt]|est|ist|und?|que|se|o|os|foi|nicht|l|muss)\b/;

/** The languages that a plain view may be in. English text can name things in another script, so there may be two. */
export function languagesOf(view: string): Language[] {
  const latin = FOREIGN_SIGN.test(view) ? likeliestLatin(view) : english;
  const other = SCRIPTS.find(([script]) => script.test(view))?.[1];
  if (!other) return [latin];
  return /\b(?:the|is|was|to|and|for)\b/.test(view) ? [other, latin] : [other];
}

function likeliestLatin(view: string): Language {
  const used = view.split(/[^a-zß-ÿ]+/);
  let best = { language: english, count: 0 };
  for (const { words, language } of VOCABULARIES) {
    const count = used.filter((word) => words.has(word)).length;
    if (count > best.count) best = { language, count };
  }
  return best.language;
}
