import { command, positiveInteger } from "@standup/shared/cli/declare.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { Argument, type Command, Option } from "commander";

// Loaded on use, so that other commands do not pay for it.
const run = () => import("./run.ts");

export function addFeedCommands(program: Command, context: HermesContext): void {
  const feed = command(program, "feed", "what happened, newest first")
    .option("--limit <n>", "how many cards", positiveInteger, 50)
    .option("--agent <name>", "only this agent's")
    .option("--source <source>", "goal, kanban, cron, agent or idea")
    .option("--outcome <outcome>", "success, failure, needs-you or info")
    .option("--unread", "only unread cards")
    .option("--search <words>", "only cards that hold these words")
    .option("--since <when>", "only cards from this date or time on, or of the last 24h, 7d and so on")
    .option("--until <when>", "only cards up to this time, or the end of this date")
    .action(async (options) => (await run()).list(context, options));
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
    .action(async (options) => (await run()).post(context, options));
  command(feed, "react <id>", "give a card a thumb")
    .addArgument(new Argument("<reaction>").choices(["up", "down", "none"]))
    .action(async (id, reaction, options) => (await run()).react(context, id, reaction, options));
  command(feed, "delete <id>", "remove a card for good").action(async (id, options) =>
    (await run()).remove(context, id, options),
  );
  command(feed, "prune", "remove old reports of jobs that went well, except those with a thumb")
    .requiredOption("--before <when>", "a date or time, or an age such as 90d")
    .action(async (options) => (await run()).prune(context, options));
  feed
    .command("read-all")
    .description("mark every card read")
    .action(async () => (await run()).readAll(context));
  feed
    .command("mute <id>")
    .description("mute the cron job that made this card")
    .action(async (id) => (await run()).mute(context, id));
  command(feed, "mutes", "list the muted jobs").action(async (options) => (await run()).mutes(context, options));
  feed
    .command("unmute <agent> <job-id>")
    .description("undo a mute")
    .action(async (agent, job) => (await run()).unmute(context, agent, job));
}
