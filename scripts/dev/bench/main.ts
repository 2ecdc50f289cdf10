import { mkdtempSync, rmSync } from "node:fs";
import { arch, constants, cpus, loadavg, release, tmpdir, totalmem, type } from "node:os";
import { join } from "node:path";
import { messageOf } from "@standup/shared/model/errors.ts";
import { FLEETS } from "@standup/test/fleets.ts";
import { launchBrowser } from "@standup/test/rig/browser.ts";
import { hermesUnderTest } from "@standup/test/rig/hermes-install.ts";
import { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";
import { progress } from "../start/lifetime.ts";
import { type FleetFigure, figureTable, growth } from "./figures.ts";
import { MEASURES, measureFleet, type Plan } from "./measure-fleet.ts";

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number of up to nine digits.");
  return Number(text);
}

const anyOf = (flags: string, names: string[]) =>
  new Option(flags, "which to run").choices(names).default(names, "all");

const plan = new Command("npm run bench --")
  .description("Measures the tabs in real Hermes and Chromium against an empty plugin, and prints a Markdown table.")
  .addOption(anyOf("--fleets <names...>", Object.keys(FLEETS)))
  .addOption(anyOf("--measures <names...>", Object.keys(MEASURES)))
  .option("--hermes <path>", "the hermes command to run on, instead of the pinned release")
  .on("option:hermes", (path) => Object.assign(process.env, { STANDUP_TEST_HERMES: path }))
  .option("--quick", "fewer rounds, and the slow measures only where they say most")
  .option("--trial", "a fiftieth of the aged fleet's year, to try a measure")
  .option("--seed <number>", "changes the fleets' text and the queries", wholeNumber, 1)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<Plan>();

function preamble(hermes: string, chromium: string, load: number): string {
  const mode = `${plan.quick ? ", quick mode" : ""}${plan.trial ? ", trial size" : ""}`;
  const hardware = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  return [
    `${hardware}, ${type()} ${release()} ${arch()}, load ${load.toFixed(1)} at the start.`,
    `hermes-standup ${version}, Hermes ${hermes}, Node ${process.versions.node}, Chromium ${chromium}, seed ${plan.seed}${mode}.`,
    "The baseline is the empty plugin's route or tab, `node -e 0` for commands and tools, and large for growth, unless named.",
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
const failures: string[] = [];
try {
  const hermes = await hermesUnderTest({ onProgress: progress });
  const browser = await launchBrowser();
  let hermesVersion = "";
  try {
    for (const fleet of plan.fleets) {
      rig = await HermesRig.start(hermes);
      hermesVersion ||= await rig.python<string>("default", "from hermes_cli import __version__ as result");
      figures.push(
        ...(await measureFleet(plan, fleet, rig, browser, failures)).map((figure) => ({ ...figure, fleet })),
      );
      await rig.close();
    }
  } finally {
    // The fleets that were finished are worth having even if a later one failed.
    const grown = growth(figures, FLEETS.huge.cards / FLEETS.large.cards);
    console.log(`${preamble(hermesVersion, browser.version(), load)}\n\n${figureTable([...figures, ...grown])}`);
    for (const failure of failures) console.log(`\n**Failed:** ${failure}`);
    if (failures.length > 0) process.exitCode = 1;
    await Promise.all([rig?.close(), browser.close()]);
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
