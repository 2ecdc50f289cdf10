import { statSync } from "node:fs";
import { join } from "node:path";
import { outputFiles, outputFolder, readCronOutput } from "../../hermes/cron-output.ts";
import type { Profile } from "../../hermes/profiles.ts";
import { maskAndClip } from "../../model/secrets.ts";
import { iso } from "../../model/time.ts";

const TEXT_LIMIT = 2000;

/** A job's last runs, newest first. One that cannot be read is left out here, and named in the Feed. */
export function lastRuns({ home }: Profile, jobId: string, count: number) {
  const folder = join(outputFolder(home), jobId);
  const orNone = <T>(read: () => T[]) => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const runOf = (path: string) => {
    const { name, result, text } = readCronOutput(path);
    const shown = maskAndClip(text, TEXT_LIMIT) || "Nothing to report.";
    return [{ name, at: iso(statSync(path).mtimeMs), failed: result === "failed", text: shown }];
  };
  const files = orNone(() => outputFiles(folder).slice(-count));
  return files.reverse().flatMap((file) => orNone(() => runOf(join(folder, file))));
}
