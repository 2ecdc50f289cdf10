import { inertReply } from "@standup/shared/model/chat-text.ts";
import { messageOf, StandupError } from "@standup/shared/model/errors.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { questionIn, SLASH_USAGE, TEAM_TOOL } from "@standup/shared/model/team-question.ts";
import type { SuiteOptions } from "@standup/shared/server/suite.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { slashAnswer, toolAnswer } from "@standup/shared/standup/report/team-answers.ts";
import { typedCommand } from "./install/layout.ts";
import { wire } from "./wiring.ts";

const ERROR_LIMIT = 400;

/** Answers `team_status` or `/standup` for a profile that has access. */
export async function answerTeamCall(
  options: SuiteOptions,
  name: string,
  asker: string,
  args: unknown,
): Promise<object> {
  const core = wire(options, "command");
  const isTool = name === TEAM_TOOL.name;
  try {
    const question = isTool ? parseInput(TEAM_TOOL.parameters, args ?? {}) : questionIn(String(args ?? ""));
    await catchUp(core);
    if (isTool) return toolAnswer(core, asker, question, typedCommand(options.root));
    return { text: slashAnswer(core, asker, question) };
  } catch (error) {
    if (isTool) return { error: messageOf(error) };
    const isMistyped = error instanceof StandupError && error.kind !== "unavailable";
    return { error: `No standup. ${inertReply(messageOf(error), ERROR_LIMIT)}${isMistyped ? `\n${SLASH_USAGE}` : ""}` };
  } finally {
    core.suite.store.close();
  }
}
