import { command, positiveInteger } from "@standup/shared/cli/declare.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import type { Command } from "commander";

// Loaded on use, so that other commands do not pay for it.
const run = () => import("./run.ts");

export function addIdeaCommands(program: Command, context: HermesContext): void {
  const ideas = command(program, "ideas", "offers, parked thoughts and their work")
    .option("--agent <name>", "only this agent's")
    .option("--search <words>", "only ideas that hold these words")
    .action(async (options) => (await run()).list(context, options));
  command(ideas, "propose", "offer an idea in an agent's name")
    .requiredOption("--agent <name>", "who offers it")
    .requiredOption("--title <text>", "the offer")
    .requiredOption("--reason <text>", "why it is worth doing")
    .option("--needs <text>", "what it needs from the user")
    .option("--plan <markdown>", "the steps")
    .option("--icon <emoji>", "the card's icon")
    .action(async (options) => (await run()).propose(context, options));
  command(ideas, "park <text>", "keep a thought of your own").action(async (text, options) =>
    (await run()).park(context, text, options),
  );
  command(ideas, "start <text>", "give an agent work at once")
    .requiredOption("--agent <name>", "who does it")
    .option("--context <text>", "the story so far, as background")
    .action(async (text, options) => (await run()).start(context, { ...options, text }));
  const withText = (usage: string, name: "edit" | "answer" | "sendBack" | "followUp", description: string) =>
    command(ideas, `${usage} <id> <text>`, description).action(async (id, text, options) =>
      (await run())[name](context, id, { ...options, text }),
    );
  const onIdea = (
    name: "accept" | "dismiss" | "undo" | "shape" | "retry" | "cancel" | "reassign",
    description: string,
  ) =>
    command(ideas, `${name} <id>`, description).action(async (id, options) =>
      (await run())[name](context, id, options),
    );
  onIdea("accept", "accept an idea and start its work at once")
    .option("--agent <name>", "who does it; the proposer by default")
    .option("--answer <text>", "a note, or your answer to what it needs from you")
    .option("--revision <n>", "refuse unless the idea is still at this revision", positiveInteger);
  onIdea("dismiss", "turn an idea down").option("--reason <text>", "why, for the agent to read");
  onIdea("undo", "bring back a dismissed idea");
  onIdea("shape", "ask an agent to plan a parked idea").requiredOption("--agent <name>", "who plans it");
  onIdea("retry", "try a stuck idea again")
    .option("--answer <text>", "a note for the worker")
    .option("--agent <name>", "who does it this time");
  onIdea("cancel", "take back a queued, stuck or shaping idea");
  onIdea("reassign", "give a queued, stuck or shaping idea to another agent").requiredOption(
    "--agent <name>",
    "who takes it",
  );
  withText("answer", "answer", "answer the worker's question");
  withText("edit", "edit", "reword a parked thought");
  withText("send-back", "sendBack", "ask for changes to a plan or an offer").option("--agent <name>", "who revises it");
  withText("follow-up", "followUp", "start new work from a finished idea").option("--agent <name>", "who does it");
  command(ideas, "delete <id>", "remove an idea for good").action(async (id, options) =>
    (await run()).remove(context, id, options),
  );
  ideas
    .command("ask")
    .description("ask an agent to propose ideas")
    .requiredOption("--agent <name>", "whom to ask")
    .action(async (options) => (await run()).ask(context, options));
}
