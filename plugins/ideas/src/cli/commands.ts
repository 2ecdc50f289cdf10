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
  const onIdea = (name: "accept" | "dismiss" | "undo" | "shape" | "retry", description: string) =>
    command(ideas, `${name} <id>`, description).action(async (id, options) =>
      (await run())[name](context, id, options),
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
    (await run()).answer(context, id, text, options),
  );
  ideas
    .command("ask")
    .description("ask an agent to propose ideas")
    .requiredOption("--agent <name>", "whom to ask")
    .action(async (options) => (await run()).ask(context, options));
}
