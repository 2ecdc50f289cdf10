import { clip } from "./text.ts";

export const MASK = "[masked]";
const anyOf = (...shapes: RegExp[]) => shapes.map(({ source }) => source).join("|");
// A terminal's colour code, whose escape character may be raw, spelled out or lost.
const COLOUR = String.raw`(?:\x1b|\\(?:e|033|x1[bB]|u001[bB]))?(?:\[[\d;]{0,20}[mK]|\(B)`;
// In logs a token often follows a colour code, an escaped line break or an encoded equals sign.
const IN_LOG = String.raw`(?<=\\[nrt]|%3D|%20|${COLOUR})`;
const WORD_START = String.raw`(?:(?<![A-Za-z\d])|${IN_LOG})`;
const atWordStart = (...shapes: RegExp[]) => new RegExp(`${WORD_START}(?:${anyOf(...shapes)})`, "g");

const keyEdge = (edge: string) => `-----${edge} [A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----`;
// What stands between a key's lines in a file, a string, a quotation, a diff or a numbered listing.
const GAP = /(?:\\{1,2}[nr]|\d{1,5}[|:\t]|[\s"'`,>#*+-])/.source;
const KEY_OPTION = /(?:Proc-Type|DEK-Info): \S{1,60}?(?=[\s\\"])|(?:Version|Comment): [^\n\\]{1,100}/.source;
const KEY_LINE = /(?=[a-z\d+/=]{0,19}[A-Z\d])[A-Za-z\d+/=]{20,}/.source;
const SHORT_LINE = /[A-Za-z\d+/=.…]{1,80}/.source;
// Only key material goes with the header, so text that merely mentions one is kept.
const PRIVATE_KEY = new RegExp(
  `${keyEdge("BEGIN")}(?:${GAP}{1,40}(?:${KEY_OPTION})){0,3}(?:` +
    String.raw`(?:(?:\r?\n|\\n)${SHORT_LINE}){1,200}${GAP}{1,40}${keyEdge("END")}|` +
    `(?:${GAP}{0,40}${KEY_LINE}){1,500}(?:(?:${GAP}{1,20}${SHORT_LINE}){0,2}${GAP}{0,40}${keyEdge("END")})?)`,
  "g",
);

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
    new RegExp(String.raw`(?:(?<![\w-])|${IN_LOG})eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`),
    /(?<!\d)\d{8,10}:(?![\da-f-]{30})[\w-]{30,}/,
    /(?<=hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{16,}/,
  ),
  "g",
);

// From here on the label stays, so the reader still sees what kind of secret stood there.
const BEARER = new RegExp(
  String.raw`(${WORD_START}(?:[Bb]earer|[Aa]uthorization: ?(?:Basic|Token|Bot)) (?:${COLOUR}){0,3})(?=[\w.~+/=-]{1,60}[\d=A-Z])[\w.~+/=-]{16,}`,
  "g",
);
const IN_ADDRESS = /(:\/\/[^\s:/@]{0,100}:)(?!\d+[?#"',])[^\s/@]{1,200}(?:@[^\s/@"',;?)]{1,60}){0,3}(?=@)/g;

const PASSWORD = /pass(?:word|wd|phrase|wort)|_pass|_pwd|密码/i;
const MARKUP = String.raw`(?:\\?["'\x60]|\*\*|${COLOUR}){0,3}`;
const LABEL = new RegExp(
  `(?:${PASSWORD.source}|(?:api|access|secret|private)[_ -]?key|secret|token)` +
    String.raw`(?:${MARKUP}[ \t]{0,12}(?:=>|[:=：])(?:\*\*(?= )|${COLOUR}){0,2}[ \t]{0,12}|(?<=password) is:? |(?<=--[a-z-]{5,12}) )${MARKUP}`,
  "gi",
);
// Where a value ends depends on what it stands in: a string, an address's query, or running text.
const QUOTED = /^(?:\\[^"]|[^\n\\]){1,200}?(?=\\?["'`](?:[\s,;.)\]}]|$))/;
const IN_QUERY = /^[^\s&"'<>)]+/;
const BARE = /^(?:(?!\\[nr"]|\\u001b|;[a-z ]{3,20}=)[!-~¡-ɏ€])+/i;
const CLOSING = /(?:[.,;:)\]}"'`]|\*\*){1,4}$/;

const NO_SECRET = new RegExp(
  anyOf(
    // A date, a measure such as "12-character", a link or a path.
    /^\d{4}-\d\d-\d\d(?:$|T| )|^\d{1,3}(?:-[a-z]+)+$|^(?:https?:\/\/|[~.]{0,2}\/[a-z.]+\/)/,
    // Something that stands in for a secret, or code that fetches one.
    /^(?:\[masked|\$[{(]|\$[A-Z_\d]+$|\{\{|<[\w -]+>$|[*x.]+$|(?:required|optional|redacted|undefined|password)$)/,
    /^[A-Za-z_]+(?:\.[A-Za-z_]+)*[([](?:["'`]|[a-z_]*$)|^[a-z_]+(?:\.[A-Za-z_]+)+$|^(?:process\.env|os\.environ)\b/,
  ),
);

function isSecret(label: string, value: string): boolean {
  const isPassword = PASSWORD.test(label);
  if (value.length < (isPassword ? 6 : 8) || NO_SECRET.test(value)) return false;
  if (/\d/.test(value)) return isPassword || !value.includes(" ");
  if (!isPassword) return /^\S{16,}$/.test(value) && /(?:[a-z][A-Z].*){5}|[!#$%&*@^]./.test(value.slice(0, 40));
  // With no digit, it is told from a word by its symbols or capitals, or by being assigned.
  const isOdd = !value.includes(" ") && /[!#$%&*@^+=~].|[a-z][A-Z]/.test(value);
  return isOdd || /[A-Z]=["']?$|= ?["']$/.test(label) || (/=$|: ?["']$/.test(label) && !/[ _]/.test(value));
}

const LONGEST_TOKEN = 4000;

function valueAfter(text: string, { 0: label, index }: RegExpExecArray): string {
  const rest = text.slice(index + label.length, index + label.length + LONGEST_TOKEN);
  const quoted = /["'`]$/.test(label) && !/^[\s,]/.test(rest) && QUOTED.exec(rest)?.[0];
  if (quoted) return quoted;
  const isQuery = /[?&][\w-]*$/.test(text.slice(Math.max(0, index - 30), index));
  return (isQuery ? IN_QUERY : BARE).exec(rest)?.[0].replace(CLOSING, "") ?? "";
}

function maskLabelled(text: string): string {
  let masked = "";
  let copied = 0;
  let looked = 0;
  for (const label of text.matchAll(LABEL)) {
    const start = label.index + label[0].length;
    if (start <= looked) continue;
    const value = valueAfter(text, label);
    const isHidden = isSecret(label[0], value);
    // A short value that is no secret may hold the next label. Reading a long one twice would not be linear.
    if (isHidden || value.length > 200) looked = start + value.length;
    if (!isHidden) continue;
    masked += text.slice(copied, start) + MASK;
    copied = looked;
  }
  return masked + text.slice(copied);
}

// Most text holds neither a long word nor a label, and is passed after these looks.
// Spelled out, because V8 then skips through the text, five times as fast as with {16}.
const LONG_WORD = new RegExp(String.raw`[\w-]`.repeat(16));
const MAY_HOLD_TOKEN = /eyJ|\/webhooks\/|\/services\//;
const MAY_HOLD_LABEL = /pass|_pwd|密码|key|secret|token|bearer|authorization|:\/\//i;

const maskTokens = (text: string) =>
  text
    .replace(UNPREFIXED, MASK)
    .replace(UNMISTAKABLE, MASK)
    .replace(AMBIGUOUS, (found) => (isWords(found) ? found : MASK));

export function maskSecrets(text: string): string {
  const hasLabel = MAY_HOLD_LABEL.test(text);
  const keyless = hasLabel ? text.replace(PRIVATE_KEY, MASK) : text;
  const tokenless = LONG_WORD.test(keyless) || MAY_HOLD_TOKEN.test(keyless) ? maskTokens(keyless) : keyless;
  return hasLabel ? maskLabelled(tokenless.replace(BEARER, `$1${MASK}`).replace(IN_ADDRESS, `$1${MASK}`)) : tokenless;
}

/** Masks before it cuts, because half a token would not be recognised. */
export const maskAndClip = (text: string, limit: number) => clip(maskSecrets(clip(text, limit + LONGEST_TOKEN)), limit);
