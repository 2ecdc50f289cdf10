import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../server/files.ts";
import { nameFromPrompt } from "./cron-jobs.ts";
import { columnsOf, readOnly } from "./read-only.ts";
import { statePath } from "./state-db.ts";

export interface CronRun {
  /** Null when the file names no job, or names it after its prompt. */
  name: string | null;
  result: "reported" | "failed" | "silent";
  /** The response or error, and never any of the prompt. */
  text: string;
  hadChat: boolean;
}

/** The parts of a file that the parser may look at, so that a 50 MB output is never loaded. */
interface Bytes {
  size: number;
  slice(start: number, length: number): Buffer;
}

const HEAD_BYTES = 4096;
const TEXT_BYTES = 160_000;
const SCAN_BYTES = 1 << 20;
const SILENT_LINE = /^(?:\[SILENT\]|SILENT|NO[_ ]+REPLY)$/i;

export const outputFolder = (home: string) => join(home, "cron", "output");
export const outputFiles = (folder: string) =>
  namesIn(folder).filter((name) => name.endsWith(".md") && name[0] !== ".");

const textAt = (file: Bytes, start: number, length: number) =>
  new TextDecoder().decode(file.slice(start, length)).replaceAll("\r\n", "\n");

/** Where the last such heading ends. The last, because a prompt may hold the same heading. */
function afterLastHeading(file: Bytes, heading: string): number | null {
  const line = `\n## ${heading}`;
  for (let end = file.size; end > 0; end -= SCAN_BYTES) {
    const start = Math.max(0, end - SCAN_BYTES);
    const chunk = file.slice(start, end - start + line.length + 2);
    const at = Math.max(chunk.lastIndexOf(`${line}\n`), chunk.lastIndexOf(`${line}\r\n`));
    if (at >= 0) return start + at + line.length;
  }
  return null;
}

function isSilent(text: string, ending: string): boolean {
  const lines = [text.split("\n", 1)[0], ending.slice(ending.lastIndexOf("\n") + 1)];
  return text === "" || /^\[SILENT\]/i.test(text) || lines.some((line) => SILENT_LINE.test(line?.trim() ?? ""));
}

function namedAfterPrompt(name: string, prompt: string): boolean {
  const text = `\n${prompt.replace(/\n+(?:\*\*Response Characters:.*\n+)?## (?:Response|Error)$/, "")}`;
  const at = text.lastIndexOf(`\n${name}`);
  // A name with a line break in it shows only its first line here.
  return at >= 0 && (nameFromPrompt(text.slice(at + 1)) === name || text[at + 1 + name.length] === "\n");
}

export function parseCronOutput(file: Bytes): CronRun {
  const head = textAt(file, 0, HEAD_BYTES);
  const title = /^# Cron Job: (.*)/.exec(head)?.[1]?.trim() ?? null;
  const header = /^\*\*Job ID:\*\*.*\n(?:\*\*[\w ]+:\*\*.*(?:\n|$))*/m.exec(head);
  const fields = header?.[0] ?? "";
  const status = /^\*\*Status:\*\* (.*)/m.exec(fields)?.[1]?.trim() ?? "";
  const rest = head.slice((header?.index ?? 0) + fields.length).trimStart();
  const markedFailed =
    /^# Cron Job: [^*]* \(FAILED\)\n+\*\*Job ID/.test(head) || (title?.endsWith(" (FAILED)") ?? false);
  const hadChat = !fields.includes("no_agent") && (status === "" || /^## Prompt$/m.test(head));
  let name = title?.replace(/ \(FAILED\)$/, "") || null;
  const run = (result: CronRun["result"], text = ""): CronRun => ({ name, result, text, hadChat });

  if (file.size === 0 || /^(silent|no_change)/.test(status) || rest.startsWith("Script gate returned"))
    return run("silent");
  if (status === "BLOCKED") {
    // The scanner's own words quote the prompt, and there is no prompt here to tell a derived name by.
    name = null;
    return run("failed", "Hermes's injection scanner blocked this job's prompt, so the agent did not run.");
  }
  const ending = textAt(file, Math.max(0, file.size - 256), 256).trim();

  if (!hadChat) {
    const whole = textAt(file, 0, TEXT_BYTES);
    const text = whole.slice((header?.index ?? 0) + fields.length).trim();
    if (status !== "") return run("failed", text || status);
    const output = text.replace(/^---(?:\n|$)/, "").trim();
    return isSilent(output, ending) ? run("silent") : run("reported", output);
  }

  const start = afterLastHeading(file, markedFailed ? "Error" : "Response");
  if (start === null) throw new Error("it has no Response or Error heading");
  const promptStart = Math.max(0, start - TEXT_BYTES);
  const prompt = textAt(file, promptStart, start - promptStart);
  if (name !== null && namedAfterPrompt(name, prompt)) name = null;
  const text = textAt(file, start, TEXT_BYTES).trim();
  if (markedFailed) return run("failed", text.replace(/^```\w*\n|\n```$/g, ""));
  if (text.startsWith("[CRON_FAILURE]")) return run("failed", text.replace("[CRON_FAILURE]", "").trim());
  if (text === "(No response generated)") return run("failed", "The agent returned no response.");
  return isSilent(text, ending) ? run("silent") : run("reported", text);
}

export function readCronOutput(path: string): CronRun {
  const fd = openSync(path, "r");
  try {
    const { size } = fstatSync(fd);
    const slice = (start: number, length: number) => {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start));
    };
    return parseCronOutput({ size, slice });
  } finally {
    closeSync(fd);
  }
}

/** The chats of a job's runs, oldest first. None when the profile's database cannot be read just now. */
export function cronChats(home: string, jobId: string): { id: string; startedAt: number }[] {
  const query = "SELECT id, started_at * 1000 AS startedAt FROM sessions WHERE id > ? AND id < ? ORDER BY started_at";
  try {
    return readOnly(statePath(home), (db) =>
      columnsOf(db, "sessions")
        ? db.prepare<string[], { id: string; startedAt: number }>(query).all(`cron_${jobId}_`, `cron_${jobId}_:`)
        : [],
    );
  } catch {
    return [];
  }
}
