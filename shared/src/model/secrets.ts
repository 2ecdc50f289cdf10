import { clip } from "./text.ts";

const MASK = "[masked]";
const anyOf = (...shapes: RegExp[]) => shapes.map(({ source }) => source).join("|");
// In logs a token often follows an escaped line break or an encoded equals sign.
const WORD_START = /(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%3D|%20))/.source;
const atWordStart = (...shapes: RegExp[]) => new RegExp(`${WORD_START}(?:${anyOf(...shapes)})`, "g");

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----|$)/g;

const UNMISTAKABLE = atWordStart(
  /(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|gsk_|tvly-|do[op]_v1_|shpat_|whsec_|bb_live_|GOCSPX-)[\w-]{16,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /(?:AIza|ya29\.|gAAAA)[\w-]{20,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /(?:fc-|fw[-_]|fpk_|hsk-|exa_|syt_|mem0_|brv_)\w{30,}/,
);

// These prefixes also begin column names, variables and the slugs of news articles.
const AMBIGUOUS = atWordStart(/(?:[spr]k[-_]|hf_|xai-|pplx-|r8_|npm_|pypi-|ntn_|fal_)[\w-]{16,}/);
const PLAIN_WORD = /^(?:[a-z]{0,15}|\d{1,8}|[a-z\d]{1,4})$/;
const isWords = (text: string) => text.split(/[-_]/).every((part) => PLAIN_WORD.test(part));

const UNPREFIXED = new RegExp(
  anyOf(
    // A JSON web token, a Telegram bot token (but no time followed by a hash), and webhook paths.
    /(?:(?<![\w-])|(?<=\\[nrt]))eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
    /(?<!\d)\d{8,10}:(?![\da-f-]{30})[\w-]{30,}/,
    /(?<=hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{16,}/,
  ),
  "g",
);

// The label stays, so the reader still sees what kind of secret stood there.
const LABELLED = [
  /(\b(?:[Bb]earer|[Aa]uthorization: ?(?:Basic|Token|Bot)) )(?=[\w.~+/=-]{1,60}[\d=A-Z])[\w.~+/=-]{16,}/g,
  /(:\/\/[^\s:/@]{0,100}:)(?!\d+[?#"',])[^\s/@]{1,200}(?=@)/g,
  /((?:(?:api|access|secret|private)[_ -]?key|secret|token|password|passwd)["'*]{0,2} {0,4}[:=]\*{0,2} {0,4}["'`]?)(?!\d{4}-\d\d-\d\d\b)(?=[\w.~+/=!@#$%-]{0,60}\d)[\w.~+/=!@#$%-]{8,}/gi,
];

export function maskSecrets(text: string): string {
  const withoutTokens = text
    .replace(PRIVATE_KEY, MASK)
    .replace(UNPREFIXED, MASK)
    .replace(UNMISTAKABLE, MASK)
    .replace(AMBIGUOUS, (found) => (isWords(found) ? found : MASK));
  return LABELLED.reduce((rest, shape) => rest.replace(shape, `$1${MASK}`), withoutTokens);
}

const LONGEST_TOKEN = 4000;

/** Masks before it cuts, because half a token would not be recognised. */
export const maskAndClip = (text: string, limit: number) => clip(maskSecrets(clip(text, limit + LONGEST_TOKEN)), limit);
