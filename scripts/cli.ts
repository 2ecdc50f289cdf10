#!/usr/bin/env node
import { existsSync } from "node:fs";
import { hermesRoot } from "@standup/shared/hermes/profiles.ts";
import { codeOf, messageOf, StandupError } from "@standup/shared/model/errors.ts";
import { plainText } from "@standup/shared/model/text.ts";
import { HOUR, MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../package.json";

const context = { root: hermesRoot(process.env), env: process.env };

// Each command loads only its own code.
const feedCommands = () => import("./commands/feed.ts");
const ideaCommands = () => import("./commands/ideas.ts");
const statusCommands = () => import("./commands/status.ts");

function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number above zero.");
  return Number(text);
}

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

const command = (parent: Command, usage: string, description: string) =>
  parent.command(usage).description(description).option("--json", "print JSON alone");

// These report a missing home in their own way.
const SET_UP_COMMANDS = ["install", "uninstall", "doctor"];

program.hook("preAction", (_program, action) => {
  // Opening the store would create the mistyped folder, which would then pass for an empty team.
  if (!SET_UP_COMMANDS.includes(action.name()) && !existsSync(context.root))
    throw new StandupError("not-found", `There is no Hermes at ${context.root}. Set HERMES_HOME to its folder.`);
  // `feed --json post` means the same as `feed post --json`.
  if (action.parent?.opts().json) action.setOptionValue("json", true);
});

command(program, "status", "who is doing what, and what needs you").action(async (options) =>
  (await statusCommands()).status(context, options),
);

command(program, "goals", "every agent's goals")
  .option("--agent <name>", "only this agent's")
  .option("--attention [code]", "only flagged goals, or those with this flag")
  .option("--search <words>", "only goals that hold these words")
  .option("--cleared", "include cleared goals")
  .action(async (options) => (await import("./commands/goals.ts")).goals(context, options));

const feed = command(program, "feed", "what happened, newest first")
  .option("--limit <n>", "how many cards", positiveInteger, 50)
  .option("--agent <name>", "only this agent's")
  .option("--source <source>", "goal, kanban, cron, agent or idea")
  .option("--outcome <outcome>", "success, failure, needs-you or info")
  .option("--unread", "only unread cards")
  .option("--search <words>", "only cards that hold these words")
  .action(async (options) => (await feedCommands()).list(context, options));
command(feed, "post", "add a card")
  .requiredOption("--agent <name>", "who it is from")
  .requiredOption("--title <text>", "one line")
  .option("--body <markdown>", "the card's text")
  .addOption(new Option("--body-file <path>", "read the text from a file, or - for standard input").conflicts("body"))
  .option("--icon <emoji>", "the card's icon")
  .option("--link <url>", "an http or https address")
  .option("--link-title <text>", "the link's title")
  .option("--link-subtitle <text>", "the line under it")
  .option("--link-status <text>", "a word or two, such as Merged")
  .action(async (options) => (await feedCommands()).post(context, options));
command(feed, "react <id>", "give a card a thumb")
  .addArgument(new Argument("<reaction>").choices(["up", "down", "none"]))
  .action(async (id, reaction, options) => (await feedCommands()).react(context, id, reaction, options));
feed
  .command("read-all")
  .description("mark every card read")
  .action(async () => (await feedCommands()).readAll(context));
feed
  .command("mute <id>")
  .description("mute the cron job that made this card")
  .action(async (id) => (await feedCommands()).mute(context, id));
command(feed, "mutes", "list the muted jobs").action(async (options) => (await feedCommands()).mutes(context, options));
feed
  .command("unmute <agent> <job-id>")
  .description("undo a mute")
  .action(async (agent, job) => (await feedCommands()).unmute(context, agent, job));

const ideas = command(program, "ideas", "offers, parked thoughts and their work")
  .option("--agent <name>", "only this agent's")
  .option("--search <words>", "only ideas that hold these words")
  .action(async (options) => (await ideaCommands()).list(context, options));
command(ideas, "propose", "offer an idea in an agent's name")
  .requiredOption("--agent <name>", "who offers it")
  .requiredOption("--title <text>", "the offer")
  .requiredOption("--reason <text>", "why it is worth doing")
  .option("--needs <text>", "what it needs from the user")
  .option("--plan <markdown>", "the steps")
  .option("--icon <emoji>", "the card's icon")
  .action(async (options) => (await ideaCommands()).propose(context, options));
command(ideas, "park <text>", "keep a thought of your own").action(async (text, options) =>
  (await ideaCommands()).park(context, text, options),
);
const onIdea = (name: "accept" | "dismiss" | "undo" | "shape" | "retry", description: string) =>
  command(ideas, `${name} <id>`, description).action(async (id, options) =>
    (await ideaCommands())[name](context, id, options),
  );
onIdea("accept", "accept an idea and start its work at once")
  .option("--agent <name>", "who does it; the proposer by default")
  .option("--answer <text>", "your answer to what it needs from you")
  .option("--revision <n>", "refuse unless the idea is still at this revision", positiveInteger);
onIdea("dismiss", "turn an idea down").option("--reason <text>", "why, for the agent to read");
onIdea("undo", "bring back a dismissed idea");
onIdea("shape", "ask an agent to plan a parked idea").requiredOption("--agent <name>", "who plans it");
onIdea("retry", "try a failed hand-over or task again").option("--answer <text>", "a note for the worker");
command(ideas, "answer <id> <text>", "answer the worker's question").action(async (id, text, options) =>
  (await ideaCommands()).answer(context, id, text, options),
);
ideas
  .command("ask")
  .description("ask an agent to propose ideas")
  .requiredOption("--agent <name>", "whom to ask")
  .action(async (options) => (await ideaCommands()).ask(context, options));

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
  .option("--notify <target>", "also schedule notify, delivered to this Hermes channel")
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
