import { format } from "date-fns";
import { type Seconds, toDate } from "./time.ts";

/** One run of a job, in each layout that Hermes writes. `counted` adds the length lines of later releases. */
export type CronRun =
  | { layout: "agent"; response: string; prompt?: string; counted?: boolean }
  | { layout: "agent-failed"; error: string; prompt?: string; counted?: boolean }
  | { layout: "silent" | "empty-reply"; prompt?: string; counted?: boolean }
  | { layout: "script"; stdout: string }
  | { layout: "script-failed" | "scanner-blocked"; error: string }
  | { layout: "script-silent" | "script-gate-silent" | "gate-skipped" | "no-change" | "zero-byte" };

interface JobHeading {
  id: string;
  name: string;
  prompt: string;
  schedule_display: string;
}

const SCRIPT_MODE = "**Mode:** no_agent (script)\n";
const EMPTY_REPLY_ERROR = "Agent completed but produced empty response (model error, timeout, or misconfiguration)";

export function cronOutput(job: JobHeading, run: CronRun, at: Seconds): string {
  const title = `# Cron Job: ${job.name}${run.layout === "agent-failed" ? " (FAILED)" : ""}`;
  const head = `${title}\n\n**Job ID:** ${job.id}\n**Run Time:** ${format(toDate(at), "yyyy-MM-dd HH:mm:ss")}\n`;
  const section = (name: string, text: string) => {
    const isCounted = "counted" in run && run.counted && name !== "Error";
    return `\n${isCounted ? `**${name} Characters:** ${[...text].length}\n` : ""}## ${name}\n\n${text}\n`;
  };
  const agent = (prompt: string | undefined, ending: string) =>
    `${head}**Schedule:** ${job.schedule_display}\n${section("Prompt", prompt ?? job.prompt)}${ending}`;

  switch (run.layout) {
    case "agent":
      return agent(run.prompt, section("Response", run.response));
    case "silent":
      return agent(run.prompt, section("Response", "[SILENT]"));
    case "empty-reply":
      return agent(run.prompt, section("Response", "(No response generated)"));
    case "agent-failed":
      return agent(run.prompt, section("Error", `\`\`\`\n${run.error}\n\`\`\``));
    case "script":
      return `${head}${SCRIPT_MODE}\n---\n\n${run.stdout}\n`;
    case "script-failed":
      return `${head}${SCRIPT_MODE}**Status:** script failed\n\n${run.error}\n`;
    case "script-silent":
      return `${head}${SCRIPT_MODE}**Status:** silent (empty output)\n`;
    case "script-gate-silent":
      return `${head}${SCRIPT_MODE}**Status:** silent (wakeAgent=false)\n`;
    case "gate-skipped":
      return `${head}\nScript gate returned \`wakeAgent=false\` — agent skipped.\n`;
    case "no-change":
      return `${head}**Status:** no_change\n`;
    case "scanner-blocked":
      return (
        `${head}**Status:** BLOCKED\n\nThe assembled prompt (user prompt + loaded skill content) tripped the cron ` +
        `injection scanner and the agent was NOT run.\n\n**Scanner result:** ${run.error}\n\nAudit the skill(s) ` +
        "attached to this job for prompt-injection payloads or invisible-unicode markers. If the skill is " +
        "legitimate and the match is a false positive, rephrase the content to avoid the threat pattern " +
        "(`tools/cronjob_tools.py::_CRON_THREAT_PATTERNS`)."
      );
    case "zero-byte":
      return "";
  }
}

/** What Hermes stores as the job's `last_error` after this run. */
export function cronError(run: CronRun): string | null {
  if (run.layout === "empty-reply") return EMPTY_REPLY_ERROR;
  return "error" in run ? run.error : null;
}
