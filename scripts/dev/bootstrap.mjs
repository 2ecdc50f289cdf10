// Every npm script starts here. Plain JavaScript with no dependency, because it is what fetches them.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const PNPM = "pnpm@10.34.11";
const checkout = fileURLToPath(new URL("../..", import.meta.url));
const [task, ...flags] = process.argv.slice(2);

/** Resolves to the exit code. Signals are passed on, and the child is awaited so that it can clean up. */
function run(command, args, options = {}) {
  const child = spawn(command, args, { cwd: checkout, stdio: "inherit", ...options });
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const forward = (signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve) => {
    child.on("error", (error) => {
      console.error(`Could not run ${command}: ${error.message}`);
      resolve(1);
    });
    child.on("exit", (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
  }).finally(() => {
    for (const signal of signals) process.off(signal, forward);
  });
}

async function must(running) {
  const code = await running;
  if (code !== 0) process.exit(code);
}

const typescript = (file, args = [], options = {}) =>
  run(process.execPath, ["--import", "tsx", file, ...args], options);

function pnpm(...args) {
  // `npm install -g` hands its own destination down to scripts.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|dry_run)$/i.test(name));
  const env = { ...Object.fromEntries(inherited), STANDUP_FETCHING: "1" };
  return run("npx", ["-y", PNPM, ...args], { env, stdio: ["ignore", 2, 2], shell: process.platform === "win32" });
}

async function fetchDependencies() {
  const [wanted, installed] = ["pnpm-lock.yaml", "node_modules/.pnpm/lock.yaml"].map((file) => checkout + file);
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return;
  console.error("Fetching the dependencies.");
  // The only install script compiles SQLite for Node 20, and prepareToRun runs it when it is needed.
  const options = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirm-modules-purge=false"];
  await must(pnpm("install", ...options));
}

/** An optional build that was skipped, failed or made for another Node is only noticed by loading it. */
async function prepareToRun() {
  await fetchDependencies();
  if ((await typescript("scripts/program/probe.ts", [], { stdio: "ignore" })) === 0) return;
  console.error("Building SQLite, which may take a minute or two and a C++ compiler. Node.js 22 or later skips this.");
  await must(pnpm("rebuild", "better-sqlite3"));
  await must(typescript("scripts/program/probe.ts"));
}

const build = () => must(typescript("scripts/dev/build/main.ts"));

/** npm also packs a clone of its own to install from a git URL. Neither copy is run, so neither needs SQLite. */
const onlyPacking = process.env.npm_command === "pack" || /_cacache.tmp.git-clone/.test(checkout);

const steps = {
  build: [prepareToRun, build],
  prepare: [onlyPacking ? fetchDependencies : prepareToRun, build],
  setup: [prepareToRun, build, () => must(run(process.execPath, ["dist/cli.cjs", "install", ...flags]))],
  start: [prepareToRun, build, () => must(typescript("scripts/dev/start/main.ts", flags))],
  dev: [prepareToRun, () => must(typescript("scripts/dev/preview/main.ts", flags))],
  test: [prepareToRun, build, () => must(typescript("scripts/dev/check/main.ts", flags))],
  bench: [prepareToRun, build, () => must(typescript("scripts/dev/bench/main.ts", flags))],
  train: [fetchDependencies, () => must(typescript("scripts/dev/train/main.ts", flags))],
};

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node.js ${process.versions.node} is too old. Install 22 or later (20.19 also works).`);
  process.exit(1);
}
const insidePnpm = process.env.STANDUP_FETCHING || /pnpm[^/\\]*$/.test(process.env.npm_execpath ?? "");
if (task !== "prepare" || !insidePnpm) for (const step of steps[task]) await step();
