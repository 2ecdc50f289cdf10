// What differs between two reports of the same failure: clock times, request ids, durations.
const INCIDENTAL =
  /\d{4}-\d\d-\d\d(?:[T ][\d:.,]+(?:Z|[+-][\d:]+)?)?|\b\d\d?:\d\d(?::[\d.]+)?|\b(?:req|chatcmpl|gen|msg)[-_][\w-]{6,}|\b(?:0x)?(?=[a-f-]{0,40}\d)[\da-f-]{10,}\b|\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b|\bpid[ =:]*\d+/gi;

/** Equal for two runs that gave the same result. A report must match exactly, since its figures are the news. */
export const repeatKey = (failed: boolean, text: string) =>
  failed ? `failed ${text.replace(INCIDENTAL, "#")}` : `ok ${text}`;
