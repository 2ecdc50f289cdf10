import { command } from "@standup/shared/cli/declare.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import type { Command } from "commander";

// Loaded on use, so that other commands do not pay for it.
const run = () => import("./run.ts");

export function addGoalCommands(program: Command, context: HermesContext): void {
  command(program, "goals", "every agent's goals")
    .option("--agent <name>", "only this agent's")
    .option("--attention [code]", "only flagged goals, or those with this flag")
    .option("--search <words>", "only goals that hold these words")
    .option("--cleared", "include cleared goals")
    .action(async (options) => (await run()).goals(context, options));
}
