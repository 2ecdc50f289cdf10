import { TEAM_TOOL } from "@standup/shared/model/team-question.ts";
import type { Tool } from "@standup/shared/server/tool.ts";
import * as z from "zod";
import { TOOLS } from "./tools.ts";

function schemaOf({ name, description, parameters }: Omit<Tool, "run">) {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(parameters, {
    io: "input",
    // Null is accepted but not advertised: some model providers refuse a schema with anyOf.
    override({ jsonSchema }) {
      const options = jsonSchema.anyOf?.filter(({ type }) => type !== "null");
      if (options?.length !== 1) return;
      delete jsonSchema.anyOf;
      Object.assign(jsonSchema, options[0]);
    },
  });
  return { name, description, parameters: schema };
}

export const toolSchemas = {
  "goals-page": [schemaOf(TEAM_TOOL)],
  feed: TOOLS.feed.map(schemaOf),
  ideas: TOOLS.ideas.map(schemaOf),
};
