import { mkdtempSync, rmSync } from "node:fs";
import { arch, constants, cpus, loadavg, release, tmpdir, totalmem, type } from "node:os";
import { join } from "node:path";
import { messageOf } from "@standup/shared/model/errors.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { Dice, FLEETS, type FleetName, writeFleet } from "@standup/test/fleets.ts";
import { launchBrowser } from "@standup/test/rig/browser.ts";
import { hermesUnderTest } from "@standup/test/rig/hermes-install.ts";
import { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";
import { progress } from "../start/lifetime.ts";
import { commands } from "./commands.ts";
import { installEmptyPlugin } from "./empty-plugin.ts";
import { type Figure, type FleetFigure, figureTable, growth } from "./figures.ts";
import { fillFeed, writeCronJobs, writeIdeas, writeTasks } from "./history.ts";
import { idle } from "./idle.ts";
import { feedPages, goalsAfterChange, listRoutes, searches } from "./routes.ts";
import type { Measure, Stage } from "./stage.ts";
import { coldStart, firstGoalsReply, firstImport } from "./starts.ts";
import { bundles, changeOnScreen, firstCard, firstScreenBytes } from "./tabs.ts";

/** In the order they run. The idle service has by then served the tabs, but not hundreds of searches. */
const MEASURES = {
  start: coldStart,
  bundles,
  bytes: firstScreenBytes,
  "first-card": firstCard,
  "on-screen": changeOnScreen,
  idle,
  lists: listRoutes,
  changed: goalsAfterChange,
  pages: feedPages,
  search: searches,
  commands,
} satisfies Record<string, Measure>;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number of up to nine digits.");
  return Number(text);
}

const anyOf = (flags: string, names: string[]) =>
  new Option(flags, "which to run").choices(names).default(names, "all");

const { fleets, measures, seed } = new Command("npm run bench --")
  .description("Measures the tabs in real Hermes and Chromium against an empty plugin, and prints a Markdown table.")
  .addOption(anyOf("--fleets <names...>", Object.keys(FLEETS)))
  .addOption(anyOf("--measures <names...>", Object.keys(MEASURES)))
  .option("--hermes <path>", "the hermes command to run on, instead of the pinned release")
  .on("option:hermes", (path) => Object.assign(process.env, { STANDUP_TEST_HERMES: path }))
  .option("--seed <number>", "changes the fleets' text and the queries", wholeNumber, 1)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<{ fleets: FleetName[]; measures: string[]; seed: number }>();

const step = (text: string) => progress(`${Math.round(performance.now() / 1000)} s: ${text}`);

async function measureFleet(fleet: FleetName, rig: HermesRig, browser: Stage["browser"]): Promise<Figure[]> {
  const suite = createSuite({ root: rig.home.root, env: rig.env });
  const dice = new Dice(seed);
  step(`${fleet}, writing the records`);
  const agents = writeFleet(rig.home, FLEETS[fleet], seed);
  writeTasks(rig.home, agents, dice);
  writeCronJobs(rig.home, agents, dice);
  await rig.installPlugins();
  installEmptyPlugin(rig.home);
  writeIdeas(suite, agents, dice);

  step(`${fleet}, first import`);
  const { dashboard, figures: whileImporting } = await firstImport(rig, suite.store);
  await dashboard.stop();
  step(`${fleet}, filling the feed`);
  const fillerCards = await fillFeed(suite, agents, FLEETS[fleet].cards, dice);
  suite.store.close();
  await dashboard.start();
  await firstGoalsReply(dashboard);

  const figures = measures.includes("start") ? whileImporting : [];
  for (const [index, [name, measure]] of Object.entries(MEASURES).entries()) {
    if (!measures.includes(name) || (name === "bundles" && fleet !== fleets[0])) continue;
    step(`${fleet}, ${name}`);
    // Dice of its own, so that a measure asks the same when it runs alone.
    const stage = { fleet, rig, dashboard, browser, suite, agents, fillerCards, dice: new Dice(seed + index + 1) };
    figures.push(...(await measure(stage)));
  }
  suite.store.close();
  return figures;
}

function preamble(hermes: string, chromium: string, load: number): string {
  const hardware = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  return [
    `${hardware}, ${type()} ${release()} ${arch()}, load ${load.toFixed(1)} at the start.`,
    `hermes-standup ${version}, Hermes ${hermes}, Node ${process.versions.node}, Chromium ${chromium}, seed ${seed}.`,
    "The baseline is the empty plugin's route or tab, `node -e 0` for commands and tools, and large for growth.",
  ].join("\n");
}

// The scratch homes and Chromium's own files all land here, so that one removal serves however the run ends.
const scratch = mkdtempSync(join(tmpdir(), "standup-bench-"));
process.env.TMPDIR = scratch;
let rig: HermesRig | undefined;
process.on("exit", () => {
  // It kills the rig's processes before it first waits. Playwright ends Chromium in the same way.
  void rig?.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

const [load = 0] = loadavg();
const figures: FleetFigure[] = [];
try {
  const hermes = await hermesUnderTest({ onProgress: progress });
  const browser = await launchBrowser();
  let hermesVersion = "";
  try {
    for (const fleet of fleets) {
      rig = await HermesRig.start(hermes);
      hermesVersion ||= await rig.python<string>("default", "from hermes_cli import __version__ as result");
      figures.push(...(await measureFleet(fleet, rig, browser)).map((figure) => ({ ...figure, fleet })));
      await rig.close();
    }
  } finally {
    // The fleets that were finished are worth having even if a later one failed.
    const grown = growth(figures, FLEETS.huge.cards / FLEETS.large.cards);
    console.log(`${preamble(hermesVersion, browser.version(), load)}\n\n${figureTable([...figures, ...grown])}`);
    await Promise.all([rig?.close(), browser.close()]);
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
