import { existsSync } from "node:fs";
import { join } from "node:path";
import { storeUsage } from "@standup/feed/server/card-removal.ts";
import { lastWords, runHermes } from "@standup/shared/hermes/command.ts";
import { readDispatches } from "@standup/shared/hermes/dispatcher.ts";
import { gatewayRunning } from "@standup/shared/hermes/gateway.ts";
import type { HermesContext, Profile } from "@standup/shared/hermes/profiles.ts";
import type { Team } from "@standup/shared/hermes/team.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { listFaults } from "@standup/shared/model/profile-lists.ts";
import { counted, plainLine } from "@standup/shared/model/text.ts";
import { owedScrub } from "@standup/shared/server/erase.ts";
import { Store } from "@standup/shared/server/store.ts";
import { SET_ASIDE } from "@standup/shared/server/store-move.ts";
import { namesIn } from "@standup/shared/system/files.ts";
import { privateFolder } from "@standup/shared/system/private-folder.ts";
import { settingsPath } from "@standup/shared/system/settings.ts";
import { version } from "../../../package.json";
import { installedProgram, launcherPath, readInstallRecord, remedy } from "../install/layout.ts";
import { probe } from "../install/program.ts";
import { nodeProblem, runtimeProblem } from "../install/runtime.ts";
import { type Finding, failed, ok, warning } from "./check.ts";

/** The installed command can repair everything but its own absence. */
export const reinstall = (root: string) =>
  installedProgram(root) && existsSync(launcherPath(root))
    ? remedy(root, "install")
    : "Run `npm run setup` in a clone of hermes-standup, or this command with `install`.";

export function checkNode(root: string): Finding {
  const problem = nodeProblem();
  if (problem) return failed(problem, reinstall(root));
  const recorded = readInstallRecord(root)?.node;
  if (!recorded || existsSync(recorded)) return ok(`${process.version} at ${process.execPath}`);
  return warning(`${recorded} is gone, so Hermes depends on finding another Node.`, reinstall(root));
}

export function checkProgram(root: string): Finding {
  const [record, program] = [readInstallRecord(root), installedProgram(root)];
  if (!record || !program) return failed(`It is not installed in ${root}.`, reinstall(root));
  const missing = [join(program, "service.cjs"), join(program, "tool.cjs"), launcherPath(root)].find(
    (path) => !existsSync(path),
  );
  if (missing) return failed(`${missing} is missing.`, "Run `npm run setup` in a clone of hermes-standup.");
  if (record.version === version) return ok(`${version} in ${program}`);
  return failed(`${record.version} is installed, and this command is ${version}.`, "Run `install` with the newer one.");
}

/** Tried as the dashboard will load it: from the installed folder, under the recorded Node. */
export function checkSqlite(root: string): Finding {
  const [node, program] = [readInstallRecord(root)?.node, installedProgram(root)];
  const problem = (program && probe(program, node && existsSync(node) ? node : undefined)) ?? runtimeProblem();
  return problem ? failed(problem, reinstall(root)) : ok("loads");
}

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function describeSize(store: Store): string {
  const { bytes, cards, jobs } = storeUsage(store);
  const largest = jobs.map((job) => `${plainLine(job.name, 40)} (${job.agent}, ${megabytes(job.bytes)})`).join(", ");
  const size = `It takes ${megabytes(bytes)} and holds ${counted(cards, "card")}`;
  return largest ? `${size}. The jobs with the most text: ${largest}` : size;
}

export function checkStore(root: string): Finding {
  const store = new Store(root);
  try {
    // Permissions prove little: only a commit finds a full disk or a read-only mount.
    store.write(() => store.sql("UPDATE revisions SET marks = marks + 1").run());
    const verdict = store.read(() => store.sql<string>("PRAGMA quick_check(1)").pluck().get());
    const setAside = namesIn(privateFolder(root)).filter((name) => name.startsWith(SET_ASIDE));
    if (verdict === "ok" && setAside.length > 0) {
      const fix = `Delete them. To use one instead, stop the dashboard and put it in place of ${store.path}.`;
      return warning(`Other stores were found, and lie unused in ${privateFolder(root)}: ${setAside.join(", ")}.`, fix);
    }
    if (verdict === "ok" && store.read(() => owedScrub(store.sql("SELECT 1").database)) !== undefined) {
      const fix = "Run doctor again in a few minutes. The disk needs room for two more copies of the store.";
      return warning(`Deleted text is still being cleared from ${store.path}. ${describeSize(store)}.`, fix);
    }
    if (verdict === "ok") return ok(`${store.path} is intact and writable. ${describeSize(store)}`);
    return failed(`${store.path} is damaged: ${verdict}`, "Restore it from a backup, or move it away to start afresh.");
  } catch (error) {
    return failed(messageOf(error), runtimeProblem() ? reinstall(root) : "Do that, then run doctor again.");
  } finally {
    store.close();
  }
}

export function checkSettings(team: Team): Finding {
  const path = settingsPath(team.context.root);
  try {
    const { settings, identities } = team.roster();
    const { unknownKeys, agents, teamAccess } = settings;
    if (unknownKeys.length > 0) return warning(`Unknown settings: ${unknownKeys.join(", ")}.`, `Correct ${path}.`);
    const faults = listFaults(identities, { ...agents, teamAccess });
    if (faults.length > 0) return warning(`${faults.join(". ")}.`, `Correct ${path}.`);
    return ok(existsSync(path) ? path : "the defaults");
  } catch (error) {
    return failed(messageOf(error), "Correct that file, or move it away to use the defaults.");
  }
}

export async function checkHermes(context: HermesContext): Promise<Finding> {
  const fix = "Make `hermes kanban --help` work, or set HERMES_BIN. Accepting ideas and answering tasks need it.";
  try {
    // Not --version, which goes online to look for updates.
    const result = await runHermes(context, ["kanban", "--help"], { isSetUp: true });
    return result.exitCode === 0 ? ok("runs") : failed(`hermes kanban --help failed: ${lastWords(result)}`, fix);
  } catch (error) {
    return failed(messageOf(error), fix);
  }
}

export function checkDispatcher(profiles: Profile[]): Finding {
  const running = profiles.filter(gatewayRunning);
  const dispatcher = running.find(({ home }) => readDispatches(home));
  if (dispatcher) return ok(`the gateway of ${dispatcher.name} is running`);
  const fix = running.length > 0 ? "Set kanban.dispatch_in_gateway: true and restart it" : "Run `hermes gateway start`";
  const cause = running.length > 0 ? "No running gateway dispatches tasks" : "No gateway seems to be running";
  return warning(`${cause}, so accepted ideas will wait.`, `${fix}, or run \`hermes kanban dispatch\` each time.`);
}
