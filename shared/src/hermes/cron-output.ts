import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { failureWords } from "../model/failed-report.ts";
import { maskAndClip } from "../model/secrets.ts";
import { tracebackCause } from "../model/traceback.ts";
import { namesIn } from "../system/files.ts";
import { cronReply } from "./cron-chats.ts";
import { isNamedAfterPrompt, mayBeFromPrompt, opensPrompt } from "./cron-names.ts";

export interface CronRun {
  /** Null when the file names no job, or names it after its prompt. */
  name: string | null;
  /** The title, when this run shows it to be the start of the prompt. Never to be stored or shown. */
  promptName?: string;
  /** A `blank` file does not say whether the run failed. */
  result: "reported" | "failed" | "silent" | "blank";
  /** The response or error, and never any of the prompt. */
  text: string;
  /** For a run that Hermes took for a success, the words with which its report says that it failed. */
  matched?: string;
  /** A script's output, which is not Markdown. */
  verbatim?: boolean;
  /** The response may start further up, where it cannot be told from the prompt. */
  mayBeCut?: boolean;
  hadChat: boolean;
}

/** The agent's last words in the run's chat, fetched only when the file leaves a doubt. */
type Reply = () => string | undefined;

/** The parts of a file that the parser may look at, so that a 50 MB output is never loaded. */
interface Bytes {
  size: number;
  slice(start: number, length: number): Buffer;
}

interface Header {
  name: string;
  markedFailed: boolean;
  isScript: boolean;
  status: string;
  /** The start of what follows the header. */
  rest: string;
}

const TEXT_BYTES = 160_000;
const SCAN_BYTES = 1 << 20;
const TITLE = "# Cron Job: ";
const FAILED = " (FAILED)";
// A name may span lines, so the title runs up to these.
const FIELDS = /^\*\*Job ID:\*\*.*\n\*\*Run Time:\*\*.*(?:\n|$)(?:\*\*[\w ]+:\*\*.*(?:\n|$))*/m;
const REFUSAL = "\n\nError: ";
const PROMPT_LENGTH = /^\*\*Prompt Characters:\*\* (\d+)\n+## Prompt\n\n/;
const RESPONSE_FRAME = /^\n+\*\*Response Characters:\*\* \d+\n+## Response\n/;
const SILENT_START = /^\[(?:SILENT|静默|沉默)\]/i;
// Hermes overlooks punctuation around a marker, but not a stray square bracket.
const SILENT_LINE =
  /^(?:(?![[\]])[\p{P}\s])*(?:\[(?:SILENT|静默|沉默)\]|SILENT|静默|沉默|NO[_ ]+REPLY)(?:(?![[\]])[\p{P}\s])*$/iu;
// What later releases leave in place of an output when they delete a one-off job that did not run to its end.
const REMOVAL = /^# Cron job removed (before firing)?/;
const SCANNER_BLOCK = "Hermes's injection scanner blocked this job's prompt, so the agent did not run.";

export const outputFolder = (home: string) => join(home, "cron", "output");
export const outputFiles = (folder: string) =>
  namesIn(folder).filter((name) => name.endsWith(".md") && name[0] !== ".");

const textAt = (file: Bytes, start: number, length: number) =>
  new TextDecoder().decode(file.slice(start, length)).replaceAll("\r\n", "\n");

/** Later releases write only a title and an error when they refuse to start a run, as for a broken config.yaml. */
const isRefusal = (file: Bytes, head: string) =>
  file.size <= TEXT_BYTES && head.includes(REFUSAL) && !/^## (?:Prompt|Response)$/m.test(head);

function readHeader(file: Bytes): Header {
  const head = textAt(file, 0, TEXT_BYTES);
  const fields = FIELDS.exec(head);
  if (!head.startsWith(TITLE) || !(fields || isRefusal(file, head)))
    throw new Error("it does not start as Hermes's cron outputs do");
  if (!fields) {
    const rest = head.slice(head.lastIndexOf(REFUSAL) + REFUSAL.length).trim();
    // There is no prompt here to tell a derived name by.
    return { name: "", markedFailed: true, isScript: false, status: "refused", rest };
  }
  const title = head.slice(TITLE.length, fields.index).trimEnd();
  const markedFailed = title.endsWith(FAILED);
  return {
    name: (markedFailed ? title.slice(0, -FAILED.length) : title).trim(),
    markedFailed,
    isScript: /^\*\*Mode:\*\* no_agent/m.test(fields[0]),
    status: /^\*\*Status:\*\* (.*)/m.exec(fields[0])?.[1]?.trim() ?? "",
    rest: head.slice(fields.index + fields[0].length).trim(),
  };
}

/** Where the last such heading ends, or -1. The last, because a prompt may hold the same heading. */
function afterLastHeading(file: Bytes, heading: string, before = file.size): number {
  const line = `\n## ${heading}`;
  for (let end = before; end > 0; end -= SCAN_BYTES) {
    const start = Math.max(0, end - SCAN_BYTES);
    const chunk = file.slice(start, end - start + line.length + 2);
    const at = Math.max(chunk.lastIndexOf(`${line}\n`), chunk.lastIndexOf(`${line}\r\n`));
    if (at >= 0) return start + at + line.length;
  }
  return -1;
}

type Result = Pick<CronRun, "result" | "text">;

const SILENT: Result = { result: "silent", text: "" };
const failed = (text: string): Result => ({ result: "failed", text });

/** `text` may be only the start of the report, so its last line is taken from the file. */
function report(file: Bytes, text: string): Result {
  const ending = textAt(file, Math.max(0, file.size - 256), 256).trim();
  const lines = [text.split("\n", 1)[0] ?? "", ending.slice(ending.lastIndexOf("\n") + 1)];
  const isSilent = text === "" || SILENT_START.test(text) || lines.some((line) => SILENT_LINE.test(line.trim()));
  return isSilent ? SILENT : { result: "reported", text };
}

/** The cause goes first, because a list shows only the start. */
function causeFirst(error: string, details = error): string {
  const cause = tracebackCause(error);
  return cause ? `${cause}\n\n${details}` : error;
}

function agentResult(file: Bytes, text: string, hasFailed: boolean): Result {
  if (hasFailed) return failed(causeFirst(text.replace(/^```\w*\n|\n```$/g, "").trim(), text));
  if (text.startsWith("[CRON_FAILURE]")) return failed(text.replace("[CRON_FAILURE]", "").trim());
  return text === "(No response generated)" ? failed("The agent returned no response.") : report(file, text);
}

type Split = [beforeAnswer: string, answer: string, mayBeCut?: boolean];

/** Later releases state the prompt's length, so a response that has the same heading can be kept whole. */
function splitByLength(rest: string): Split | null {
  const [opening, length] = PROMPT_LENGTH.exec(rest) ?? [];
  if (!opening) return null;
  const promptEnd = [...rest].slice(0, opening.length + Number(length)).join("").length;
  const [frame] = RESPONSE_FRAME.exec(rest.slice(promptEnd)) ?? [];
  return frame ? [rest.slice(0, promptEnd + frame.length), rest.slice(promptEnd + frame.length)] : null;
}

/** Where the response starts if the file ends with this reply under a Response heading, or -1. */
function startOfReply(file: Bytes, reply: string | undefined): number {
  if (!reply?.trim()) return -1;
  const from = Math.max(0, file.size - Buffer.byteLength(reply) - 256);
  const ending = file.slice(from, file.size - from);
  const at = ending.lastIndexOf(reply.trim());
  const isLast = at >= 0 && ending.toString("utf8", at).trim() === reply.trim();
  return isLast && ending.toString("utf8", 0, at).trimEnd().endsWith("\n## Response") ? from + at : -1;
}

function splitAtHeading(file: Bytes, hasFailed: boolean, reply: Reply): Split {
  const last = Math.max(afterLastHeading(file, "Response"), hasFailed ? afterLastHeading(file, "Error") : -1);
  if (last < 0) throw new Error("it has no Response or Error heading");
  const inDoubt = !hasFailed && afterLastHeading(file, "Response", last - 2 * "## Response".length) >= 0;
  const confirmed = inDoubt ? startOfReply(file, reply()) : -1;
  const start = confirmed < 0 ? last : confirmed;
  const from = Math.max(0, start - TEXT_BYTES);
  return [textAt(file, from, start - from), textAt(file, start, TEXT_BYTES), inDoubt && confirmed < 0];
}

function agentRun(file: Bytes, { name, markedFailed, status, rest }: Header, reply: Reply): CronRun {
  const hasFailed = markedFailed || /fail|error|block|time/i.test(status);
  // `rest` holds the whole of a small file only.
  const byLength = file.size <= TEXT_BYTES ? splitByLength(rest) : null;
  const [beforeAnswer, answer, mayBeCut] = byLength ?? splitAtHeading(file, hasFailed, reply);
  const prompt = beforeAnswer
    .slice(beforeAnswer.indexOf("## Prompt") + 1, beforeAnswer.lastIndexOf("\n## "))
    .replace(/\*\*Response Characters:.*$/, "");
  return {
    name: mayBeFromPrompt(name, prompt) ? null : name,
    promptName: opensPrompt(name, prompt) ? maskAndClip(name, 2000) : undefined,
    hadChat: true,
    mayBeCut,
    ...agentResult(file, answer.trim(), hasFailed),
  };
}

function removedRun(file: Bytes): CronRun | null {
  const [isRemoval, neverBegan] = REMOVAL.exec(textAt(file, 0, 64)) ?? [];
  if (!isRemoval) return null;
  const dueAt = /^- scheduled run time: ([\d:.TZ+-]+)$/m.exec(textAt(file, 0, TEXT_BYTES))?.[1];
  const text = neverBegan
    ? `It never ran, because no scheduler was running when it was due${dueAt ? ` (${dueAt})` : ""}.`
    : "Its scheduler stopped during the run, so its result is unknown.";
  // There is no prompt here to tell a derived name by.
  return { name: null, hadChat: false, ...failed(text) };
}

function parseRun(file: Bytes, reply: Reply): CronRun {
  const header = readHeader(file);
  const { name, isScript, status, rest } = header;
  const withoutChat = (result: Result): CronRun => ({ name, hadChat: false, ...result });
  if (/^(?:silent|no_change)/.test(status)) return withoutChat(SILENT);
  if (isScript) {
    // The first line keeps its indent, which may align it with the columns below.
    const result = status ? failed(causeFirst(rest || status)) : report(file, rest.replace(/^---(?:\n+|$)/, ""));
    return { ...withoutChat(result), verbatim: true };
  }
  if (rest.startsWith("Script gate returned")) return withoutChat(SILENT);
  // The scanner's own words may quote the prompt, and there is no prompt here to tell a derived name by.
  if (status === "BLOCKED") return { ...withoutChat(failed(SCANNER_BLOCK)), name: null };
  if (status && !/^## Prompt$/m.test(rest)) return withoutChat(failed(rest || status));
  return agentRun(file, header, reply);
}

/** Throws, without quoting the file, when the answer cannot be told from the prompt. */
export function parseCronOutput(file: Bytes, reply: Reply = () => undefined): CronRun {
  if (file.size === 0) return { name: null, result: "blank", text: "", hadChat: false };
  const run = removedRun(file) ?? parseRun(file, reply);
  const name = run.name && !isNamedAfterPrompt(run.name, "") ? run.name : null;
  // Scripts print colour codes, which would hide the next word from search and from masking.
  const text = stripVTControlCharacters(run.text);
  const matched = run.result === "reported" && failureWords(maskAndClip(text, 1000));
  return { ...run, name, text, ...(matched && { result: "failed", matched }) };
}

export function readCronOutput(path: string): CronRun {
  const fd = openSync(path, "r");
  try {
    const { size } = fstatSync(fd);
    const slice = (start: number, length: number) => {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start));
    };
    return parseCronOutput({ size, slice }, () => cronReply(path));
  } finally {
    closeSync(fd);
  }
}
