import { statSync } from "node:fs";
import { join } from "node:path";
import { outputFiles, outputFolder, readCronOutput } from "../../hermes/cron-output.ts";
import type { Profile } from "../../hermes/profiles.ts";
import { orNone } from "../../model/errors.ts";
import type { Runs } from "../../model/job-health.ts";
import { maskAndClip } from "../../model/secrets.ts";
import { DAY, iso } from "../../model/time.ts";
import { namesIn } from "../../system/files.ts";

const TEXT_LIMIT = 2000;

// What cannot be read is left out here, and named in the Feed.

/** A job's last runs, newest first. */
export function lastRuns({ home }: Profile, jobId: string, count: number) {
  const folder = join(outputFolder(home), jobId);
  const runOf = (path: string) => {
    const { name, result, text } = readCronOutput(path);
    const shown = maskAndClip(text, TEXT_LIMIT) || "Nothing to report.";
    return [{ name, at: iso(statSync(path).mtimeMs), failed: result === "failed", text: shown }];
  };
  const files = orNone(() => outputFiles(folder).slice(-count));
  return files.reverse().flatMap((file) => orNone(() => runOf(join(folder, file))));
}

/** The deleted jobs that only their outputs tell of: one that never began is not in the ledger, which is also pruned. */
export function unrecordedRuns({ home }: Profile, known: Set<string>): [jobId: string, Runs][] {
  const runsOf = (jobId: string): [string, Runs][] => {
    const folder = join(outputFolder(home), jobId);
    const file = outputFiles(folder).at(-1);
    if (!file) return [];
    // A restored file has a new time, and its name still gives its day.
    const at = Math.min(statSync(join(folder, file)).mtimeMs, Date.parse(file.slice(0, 10)) + 2 * DAY || Infinity);
    return [[jobId, { count: 1, lastGoodAt: null, latest: { result: "completed", at, error: null } }]];
  };
  return orNone(() => namesIn(outputFolder(home))).flatMap((id) => (known.has(id) ? [] : orNone(() => runsOf(id))));
}
