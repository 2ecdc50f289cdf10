import type * as z from "zod";
import { parseInput } from "../model/fields.ts";
import type { Suite } from "./suite.ts";

/** Who is calling, as Hermes reports it. None of it comes from the model's arguments. */
export interface Caller {
  agent: string;
  sessionId: string | null;
  taskId: string | null;
}

export interface Tool {
  name: string;
  description: string;
  parameters: z.ZodType;
  run(suite: Suite, caller: Caller, args: unknown): object;
}

export function defineTool<Schema extends z.ZodType>(tool: {
  name: string;
  description: string;
  parameters: Schema;
  run(suite: Suite, caller: Caller, args: z.output<Schema>): object;
}): Tool {
  return { ...tool, run: (suite, caller, args) => tool.run(suite, caller, parseInput(tool.parameters, args)) };
}
