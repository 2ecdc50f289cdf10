import { type HermesContext, listProfiles, type Profile } from "@standup/shared/hermes/profiles.ts";
import { Team } from "@standup/shared/hermes/team.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { counted, plainLine } from "@standup/shared/model/text.ts";
import { homeProblem } from "../install/layout.ts";
import { type Check, type Finding, failed, warning } from "./check.ts";
import { checkJobs } from "./job-check.ts";
import { checkNotes } from "./notes-check.ts";
import { checkEnabled, checkInstalled, checkReadable, checkVersion } from "./profile-checks.ts";
import { checkReplies } from "./replies-check.ts";
import {
  checkDispatcher,
  checkHermes,
  checkNode,
  checkProgram,
  checkSettings,
  checkSqlite,
  checkStore,
} from "./suite-checks.ts";

const UNREADABLE_FIX = "Check that you own that path and may read it.";

function run(name: string, agent: string | null, check: () => Finding | null): Check[] {
  try {
    const finding = check();
    return finding ? [{ name, agent, ...finding }] : [];
  } catch (error) {
    return [{ name, agent, ...failed(messageOf(error), UNREADABLE_FIX) }];
  }
}

async function examine(context: HermesContext): Promise<Check[]> {
  const { root } = context;
  const badHome = homeProblem(root);
  if (badHome) return run("home", null, () => failed(badHome.cause, badHome.fix));
  const profiles = listProfiles(root);
  const hermes = await checkHermes(context);
  const team = new Team(context, () => {});
  const replies = await checkReplies(team).catch((error) => warning(messageOf(error), UNREADABLE_FIX));
  const suiteChecks = {
    node: () => checkNode(root),
    program: () => checkProgram(root),
    sqlite: () => checkSqlite(root),
    store: () => checkStore(root),
    settings: () => checkSettings(team),
    hermes: () => hermes,
    dispatcher: () => checkDispatcher(profiles),
    replies: () => replies,
    notify: () => checkJobs(root, "notify"),
    morning: () => checkJobs(root, "morning"),
    notes: () => checkNotes(team),
  };
  const profileChecks = {
    readable: (profile: Profile) => checkReadable(team, profile),
    installed: (profile: Profile) => checkInstalled(root, profile),
    enabled: (profile: Profile) => checkEnabled(root, profile),
    version: (profile: Profile) => checkVersion(root, profile),
  };
  return [
    ...Object.entries(suiteChecks).flatMap(([name, check]) => run(name, null, check)),
    ...profiles.flatMap((profile) =>
      Object.entries(profileChecks).flatMap(([name, check]) => run(name, profile.name, () => check(profile))),
    ),
  ];
}

function printLine({ status, fix }: Finding, subject: string, detail: string): void {
  console.log(`${(status === "ok" ? status : status.toUpperCase()).padEnd(8)}${plainLine(`${subject}: ${detail}`)}`);
  if (fix) console.log(`${" ".repeat(8)}Fix: ${plainLine(fix)}`);
}

function print(checks: Check[]): void {
  for (const check of checks.filter(({ agent }) => agent === null)) printLine(check, check.name, check.detail);
  for (const agent of new Set(checks.flatMap((check) => check.agent ?? []))) {
    const own = checks.filter((check) => check.agent === agent);
    const troubles = own.filter(({ status }) => status !== "ok");
    for (const check of troubles) printLine(check, `profile ${agent}`, check.detail);
    if (own[0] && troubles.length === 0) printLine(own[0], `profile ${agent}`, own.map((c) => c.detail).join(", "));
  }
  const count = (status: Check["status"]) => checks.filter((check) => check.status === status).length;
  console.log(`\n${counted(count("failed"), "failure")}, ${counted(count("warning"), "warning")}.`);
}

export async function doctor(context: HermesContext, { json = false }: { json?: boolean }): Promise<number> {
  const checks = await examine(context);
  const ok = checks.every(({ status }) => status !== "failed");
  if (json) console.log(JSON.stringify({ ok, checks }));
  else print(checks);
  return ok ? 0 : 1;
}
