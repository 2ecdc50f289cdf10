// The aged fleet's working day, in a process of its own so that it holds up no clock of the benchmark.
import { join } from "node:path";
import { Dice } from "@standup/test/fleets.ts";
import { CronStore } from "@standup/test/records/cron-store.ts";
import { StateDb } from "@standup/test/records/state-db.ts";
import { report } from "./text.ts";
import { LONG_CHAT } from "./year.ts";

const MESSAGE_EVERY_MS = 500;
const JOB_ENDS_EVERY_MS = 3000;

const [root = "", ...others] = process.argv.slice(2);
const dice = new Dice(1);

const state = new StateDb(root);
setInterval(() => state.addMessage(LONG_CHAT, { role: "assistant", content: report(dice) }), MESSAGE_EVERY_MS);

// Not the default profile's jobs, which the benchmark itself runs.
setInterval(() => {
  const cron = new CronStore(join(root, "profiles", dice.pick(others)));
  cron.addRun(dice.pick(cron.jobs()).id, { layout: "agent", response: report(dice) });
}, JOB_ENDS_EVERY_MS);
