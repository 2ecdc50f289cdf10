#!/usr/bin/env node
import { existsSync } from "node:fs";
import { addFeedCommands } from "@standup/feed/cli/commands.ts";
import { addGoalCommands } from "@standup/goals-page/cli/commands.ts";
import { addIdeaCommands } from "@standup/ideas/cli/commands.ts";
import { command } from "@standup/shared/cli/declare.ts";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { codeOf, messageOf, StandupError } from "@standup/shared/model/errors.ts";
import { plainText } from "@standup/shared/model/text.ts";
import { HOUR, MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { version } from "../../package.json";

const context = { root: hermesRoot(process.env), env: process.env };

// Each command loads only its own code.
const statusCommands = () => import("./commands/status.ts");

function duration(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([smh]?)$/.exec(text) ?? [];
  if (!amount) throw new InvalidArgumentError("Give seconds, or a length such as 90s, 10m or 2h.");
  return Number(amount) * (unit === "h" ? HOUR : unit === "m" ? MINUTE : SECOND);
}

async function exitWith(code: Promise<number>): Promise<void> {
  process.exitCode = await code;
}

const program = new Command("hermes-standup")
  .description("What your Hermes agents are doing, and what needs you")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help for usage.")
  .exitOverride();

// These report a missing home in their own way.
const SET_UP_COMMANDS = ["install", "uninstall", "doctor"];

// These open the store by themselves, and a plugin cannot move another's rows.
const STORE_COMMANDS = ["feed", "ideas"];

program.hook("preAction", async (_program, action) => {
  // Opening the store would create the mistyped folder, which would then pass for an empty team.
  if (!SET_UP_COMMANDS.includes(action.name()) && !existsSync(context.root))
    throw new StandupError("not-found", `There is no Hermes at ${context.root}. Set HERMES_HOME to its folder.`);
  // `feed --json post` means the same as `feed post --json`.
  if (action.parent?.opts().json) action.setOptionValue("json", true);
  if (STORE_COMMANDS.includes(program.args[0] ?? "")) (await import("./follow-profiles.ts")).settleStore(context);
});

command(program, "status", "who is doing what, and what needs you")
  .option("--bring-back-old", "list again what the first run set aside for its age")
  .action(async (options) => (await statusCommands()).status(context, options));

command(program, "report", "the standup: what each agent did and what it cost, in Markdown")
  .option("--since <when>", "an age such as 24h or 7d, today, yesterday, a date or a time (default: 24h)")
  .option("--until <when>", "up to this time, or the end of this day")
  .option("--agent <name>", "only this agent")
  .option("--all", "list every entry, not only the newest few")
  .option("--message", "print it as one chat message, not as Markdown")
  .action(async (options) => (await import("./commands/report.ts")).report(context, options));

command(program, "export [dir]", "file the work as Markdown notes, in a folder of its own inside this one").action(
  async (dir, options) => (await import("./commands/export.ts")).exportTo(context, dir, options),
);

command(program, "show <id>", "an item, goal, task or job, with what you need to decide").action(async (id, options) =>
  (await import("./commands/settle.ts")).show(context, id, options),
);

command(program, "act <id> <action>", "settle an item; `show` lists the actions that it takes")
  .option("--text <text>", "your reply or note")
  .option("--agent <name>", "whom to reassign it to")
  .option("--occurrence <occurrence>", "refuse if the item has changed since `status --json` gave this")
  .action(async (id, action, options) => (await import("./commands/settle.ts")).act(context, id, action, options));

addGoalCommands(program, context);
addFeedCommands(program, context);
addIdeaCommands(program, context);

command(program, "wait [ids...]", "block until goals, ideas or kanban tasks stop")
  .option("--agent <name>", "this agent's")
  .option("--board <slug>", "the tasks on this board")
  .option("--match <text>", "those whose title holds this text")
  .option("--timeout <length>", "give up after seconds, or 90s, 10m, 2h", duration)
  .option("--strict", "exit 1 unless all succeeded")
  .action(async (ids, options) => (await import("./commands/wait.ts")).wait(context, ids, options));

program
  .command("notify")
  .description("print what newly needs you, once each")
  .action(async () => (await statusCommands()).notify(context));

program
  .command("install")
  .description("install and enable the plugins on every profile")
  .option("--dry-run", "only say what would change")
  .option("--allow-replies", "let the Goals tab and act reply into chats that a running gateway has")
  .option("--no-allow-replies", "take that permission away")
  .option("--notify <target>", "also schedule notify, delivered to this Hermes channel")
  .option("--morning <target>", "also schedule the report for 08:00 each day, delivered to this Hermes channel")
  .action(async (options) => exitWith((await import("./install/install.ts")).install(context, options)));

program
  .command("uninstall")
  .description("remove what install added, and keep the data")
  .option("--dry-run", "only say what would change")
  .action(async (options) => exitWith((await import("./install/uninstall.ts")).uninstall(context, options)));

command(program, "doctor", "check the installation, and name the fix for each fault").action(async (options) =>
  exitWith((await import("./doctor/doctor.ts")).doctor(context, options)),
);

// A reader such as `head` may leave early, which is no failure of the command.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? process.exitCode : 1));

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  console.error(plainText(`hermes-standup: ${messageOf(error)}`));
  process.exitCode = error instanceof StandupError && error.kind === "invalid" ? 2 : 1;
});
