import { fileURLToPath } from "node:url";
import { messageOf } from "@standup/shared/model/errors.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { A_YEAR, Dice, FLEETS, type FleetName, writeFleet } from "@standup/test/fleets.ts";
import type { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import { progress } from "../start/lifetime.ts";
import { answering } from "./action.ts";
import { commands, firstTurn } from "./commands.ts";
import { installEmptyPlugin } from "./empty-plugin.ts";
import { behindMuted, collectingOneRun, markAllRead } from "./feed-work.ts";
import type { Figure } from "./figures.ts";
import { fillFeed, writeCronJobs, writeIdeas, writeTasks } from "./history.ts";
import { idle } from "./idle.ts";
import { longestRead } from "./reads.ts";
import { weekReport } from "./report.ts";
import { feedPages, goalsAfterChange, listRoutes, searches } from "./routes.ts";
import type { Measure, Stage } from "./stage.ts";
import { coldStart, firstGoalsReply, firstImport } from "./starts.ts";
import { bundles, changeOnScreen, firstCard, firstScreenBytes } from "./tabs.ts";
import { writeYear } from "./year.ts";
import { fillYearOfCards } from "./year-of-cards.ts";

export interface Plan {
  fleets: FleetName[];
  measures: string[];
  seed: number;
  quick?: boolean;
  trial?: boolean;
}

interface Entry {
  measure: Measure;
  /** Where it runs, if not on every fleet. `first` is for a figure that no fleet changes. */
  on?: (FleetName | "first")[];
  quickOn?: FleetName[];
}

/** In the order they run. The idle service has by then served the tabs, but not hundreds of searches. */
export const MEASURES: Record<string, Entry> = {
  muted: { measure: behindMuted, on: ["aged"] },
  start: { measure: coldStart },
  bundles: { measure: bundles, on: ["first"] },
  bytes: { measure: firstScreenBytes, quickOn: ["large"] },
  "first-card": { measure: firstCard, quickOn: ["large"] },
  // Ending jobs would change the count of new cards that it waits for.
  "on-screen": { measure: changeOnScreen, on: ["small", "large", "huge"], quickOn: ["large"] },
  idle: { measure: idle, quickOn: ["large", "huge", "aged"] },
  lists: { measure: listRoutes },
  changed: { measure: goalsAfterChange },
  pages: { measure: feedPages },
  report: { measure: weekReport },
  search: { measure: searches },
  collect: { measure: collectingOneRun, on: ["aged"] },
  commands: { measure: commands },
  action: { measure: answering, quickOn: ["aged"] },
  "first-turn": { measure: firstTurn, on: ["first"] },
  reads: { measure: longestRead },
  "read-all": { measure: markAllRead },
};

const JOBS_PER_AGENT = 2;
const TRIAL_SHARE = 1 / 50;
const FEWEST_ROUNDS = 3;

const step = (text: string) => progress(`${Math.round(performance.now() / 1000)} s: ${text}`);

async function setStage({ seed, trial }: Plan, fleet: FleetName, rig: HermesRig) {
  const suite = createSuite({ root: rig.home.root, env: rig.env });
  const dice = new Dice(seed);
  const isAged = fleet === "aged";
  const share = isAged && trial ? TRIAL_SHARE : 1;
  step(`${fleet}, writing the records`);
  const agents = writeFleet(rig.home, FLEETS[fleet], seed);
  if (isAged) writeYear(rig.home, agents, share, dice);
  writeTasks(rig.home, agents, dice);
  writeCronJobs(rig.home, agents, isAged ? A_YEAR.jobs - 1 : agents.length * JOBS_PER_AGENT, dice);
  await rig.installPlugins();
  installEmptyPlugin(rig.home);
  writeIdeas(suite, agents, dice);

  step(`${fleet}, first import`);
  const { dashboard, figures: whileImporting } = await firstImport(rig, suite.store);
  await dashboard.stop();
  step(`${fleet}, filling the feed`);
  const fillerCards = await (isAged ? fillYearOfCards : fillFeed)(suite, agents, FLEETS[fleet].cards * share, dice);
  suite.store.close();
  await dashboard.start();
  await firstGoalsReply(dashboard);
  return { suite, agents, dashboard, fillerCards, whileImporting };
}

function startActivity(rig: HermesRig, [, ...others]: string[]) {
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return rig.spawn(process.execPath, ["--import", "tsx", "activity.ts", rig.home.root, ...others], { cwd });
}

function isPlanned({ fleets, measures, quick }: Plan, fleet: FleetName, name: string, { on, quickOn }: Entry) {
  if (!measures.includes(name) || (quick && quickOn && !quickOn.includes(fleet))) return false;
  return !on || on.includes(fleet) || (on.includes("first") && fleet === fleets[0]);
}

/** A measure that fails is added to `failures`, and the rest go on. */
export async function measureFleet(
  plan: Plan,
  fleet: FleetName,
  rig: HermesRig,
  browser: Stage["browser"],
  failures: string[],
): Promise<Figure[]> {
  const { whileImporting, ...set } = await setStage(plan, fleet, rig);
  const activity = fleet === "aged" ? startActivity(rig, set.agents) : null;
  const isQuick = plan.quick === true;
  const rounds = (usual: number) => (isQuick ? Math.max(FEWEST_ROUNDS, Math.ceil(usual / 3)) : usual);

  const figures = plan.measures.includes("start") ? whileImporting : [];
  for (const [index, [name, entry]] of Object.entries(MEASURES).entries()) {
    if (!isPlanned(plan, fleet, name, entry)) continue;
    step(`${fleet}, ${name}`);
    // Dice of its own, so that a measure asks the same when it runs alone.
    const stage = { ...set, fleet, rig, browser, isQuick, rounds, dice: new Dice(plan.seed + index + 1) };
    try {
      figures.push(...(await entry.measure(stage)));
    } catch (error) {
      failures.push(`${name} on ${fleet}. ${messageOf(error)}`);
    }
  }
  if (activity && !activity.isRunning) failures.push(`the agent that writes. ${activity.failure().message}`);
  set.suite.store.close();
  return figures;
}
