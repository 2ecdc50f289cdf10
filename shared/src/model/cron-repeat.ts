import { DAY, HOUR } from "./time.ts";

// What differs between two reports of the same failure. A number that may name a payment or an order is none of it.
const INCIDENTAL = new RegExp(
  [
    /\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,]+(?:Z|[+-][\d:]+)?|\b\d\d?:\d\d(?::[\d.]+)?/,
    /\b(?:req|chatcmpl|gen|msg)[-_][\w-]{6,}|\bat 0x[\da-f]+|\/tmp\/tmp\w+/,
    /\b(?:(?:request|trace|correlation|ray|session)[-_ ]?id|pid|retry[-_ ]after|resets?[-_ ](?:at|in)\w*)["' =:]+[\w-]*\d[\w.-]*/,
    /\b(?:\d+(?:\.\d+)? ?(?:ms|s|m|h|(?:sec|second|min|minute|hour)s?) ?)+\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

// A provider's refusal quotes token counts, waits and ids in every form. Only its status tells one from another.
const PROVIDER_ERROR = /^(?:\w+: )?API call failed after|^\w*RateLimitError/;
// How a failed turn quotes its provider. A script's own errors start otherwise.
const PROVIDER_STATUS = /^(?:\w*Error: )?(?:HTTP|Error code:) (?:40[12]|429|5\d\d)\b/;
export const isProviderError = (text: string) => PROVIDER_ERROR.test(text) || PROVIDER_STATUS.test(text);
const NOT_A_STATUS = /(?<![\w.-])(?<!(?:HTTP|code:?) )(?=[\w.-]{0,40}\d)[\w.-]+/g;

/** Equal for two runs that gave the same result. A report must match exactly, since its figures are the news. */
export function repeatKey(failed: boolean, text: string): string {
  if (!failed) return `ok ${text}`;
  const steady = text.replace(INCIDENTAL, "#");
  return `failed ${PROVIDER_ERROR.test(text) ? steady.replace(NOT_A_STATUS, "#") : steady}`;
}

/** Whether a repeated failure is news again: after a long pause, as for a nightly job, and otherwise once a day. */
export const isReminder = (firstAt: number, previousAt: number, at: number) =>
  at - previousAt >= 8 * HOUR || Math.floor((at - firstAt) / DAY) > Math.floor((previousAt - firstAt) / DAY);
