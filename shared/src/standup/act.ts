import * as z from "zod";
import { refuseIfReadOnly } from "../hermes/command.ts";
import { ACTION_NAMES, ACTIONS } from "../model/actions.ts";
import { StandupError } from "../model/errors.ts";
import { agentName, freeText, requiredText } from "../model/fields.ts";
import { taskItemId } from "../model/item-ids.ts";
import { plainLine } from "../model/text.ts";
import { DAY } from "../model/time.ts";
import { ANSWER_LIMIT, type OpenQuestion } from "../model/wire.ts";
import { exclusively } from "../server/lease.ts";
import { questionIsGone } from "../server/questions.ts";
import type { Listed } from "./causes.ts";
import type { Core } from "./core.ts";
import { markAll } from "./marks.ts";
import type { Finding } from "./source.ts";

export const actSchema = z.object({
  id: requiredText(1000),
  action: z.enum(ACTION_NAMES, `must be one of ${ACTION_NAMES.join(", ")}`),
  /** The occurrence that the user saw. */
  occurrence: z.string().optional(),
  text: freeText(ANSWER_LIMIT).default(""),
  agent: agentName.optional(),
});

export type Act = z.output<typeof actSchema>;

/** As the lists have it, with the work that it holds up. Else as its source found it. */
export function findItem({ standup }: Core, id: string): Listed | undefined {
  const { needsYou, attention, setAside, findings } = standup.current();
  return [needsYou, attention, setAside, findings].map((list) => list.find((item) => item.id === id)).find(Boolean);
}

/** An item, or a goal, task or job that is not listed, by any id that names it. */
export function lookUp(core: Core, id: string): Listed | undefined {
  const unlisted = () => core.standup.sources.map((source) => source.find?.(id)).find(Boolean);
  const item = findItem(core, id) ?? unlisted();
  return item && (findItem(core, item.id) ?? item);
}

/** A card knows its question, and not the item that asks it. An idea's question may outlive its task. */
export function itemThatAsks(core: Core, { board, taskId, eventId }: OpenQuestion): Pick<Finding, "id" | "occurrence"> {
  if (!core.suite.team.roster().boards.some(({ slug }) => slug === board))
    throw new StandupError("not-found", `There is no board ${board}.`);
  function asks(item: Finding | undefined): boolean {
    const question = item?.list === "needsYou" ? item.describe().question : undefined;
    return question?.board === board && question.taskId === taskId && question.eventId === eventId;
  }
  const item = [lookUp(core, taskItemId(board, taskId))].find(asks) ?? core.standup.current().findings.find(asks);
  if (!item) throw questionIsGone();
  return { id: item.id, occurrence: item.occurrence };
}

export const noSuchItem = (id: string) =>
  new StandupError("not-found", `Nothing has the id ${plainLine(id, 80)}. It may have been settled meanwhile.`);

const invalid = (message: string) => new StandupError("invalid", message);

function checkInput({ suite }: Core, { action, text, agent }: Act): void {
  const { label, text: takes } = ACTIONS[action];
  if (takes === "required" && !text) throw invalid(`${label} needs your words.`);
  if (takes === "none" && text) throw invalid(`${label} takes no text, so yours was not sent.`);
  if (action !== "reassign" && agent) throw invalid(`${label} takes no agent.`);
  const names = suite.team.roster().agents.map(({ name }) => name);
  if (action === "reassign" && !names.includes(agent ?? ""))
    throw invalid(`Choose one of your agents: ${names.join(", ")}.`);
}

function unchanged(core: Core, { id, occurrence }: Act): Listed {
  const item = lookUp(core, id);
  if (!item) throw noSuchItem(id);
  if (occurrence !== undefined && occurrence !== item.occurrence)
    throw new StandupError("conflict", "This has changed since you saw it, so nothing was done. Read it again.");
  return item;
}

/** Work that was set going still waits if what it depends on is down. */
function whatIsDown({ standup }: Core, id: string): string | undefined {
  const { findings } = standup.current();
  const { agent, stoppedBy = [] } = findings.find((finding) => finding.id === id) ?? {};
  const told = (opening: string, isCause: (finding: Finding) => boolean | undefined) => {
    const cause = findings.find(isCause)?.describe();
    return cause && `${opening} ${cause.evidence} ${cause.nextStep}`;
  };
  const needed = stoppedBy.filter((service) => !service.startsWith("model:"));
  // A refusal is on record until a call succeeds, so the user may have ended it already.
  const isRefusal = ({ stops, latent }: Finding) =>
    stoppedBy.length > 0 && !latent && stops?.includes(`model:${agent}`);
  return (
    told("It cannot run yet.", ({ stops }) => stops?.some((service) => needed.includes(service))) ??
    told("It may fail: the model provider refused this agent's last call.", isRefusal)
  );
}

/** Does what the user asked, once, and returns what came of it. */
export async function act(core: Core, request: Act): Promise<string> {
  const { suite } = core;
  const { action, text, agent = "" } = request;
  checkInput(core, request);
  const item = unchanged(core, request);
  if (action === "handled" || action === "snooze") {
    markAll(suite, [item], action === "snooze" ? suite.now() + DAY : null);
    return action === "snooze" ? "Snoozed for a day." : "Marked handled.";
  }
  refuseIfReadOnly(suite.team.context.root);
  let outcome = "";
  const ran = await exclusively(suite, `act:${item.id}`, async (onSpawn) => {
    // Again, now that nobody else can be acting on it.
    const { actions, nextStep } = unchanged(core, { ...request, occurrence: item.occurrence }).describe();
    const run = actions[action];
    if (!run) throw new StandupError("conflict", `${ACTIONS[action].label} is not possible here. ${nextStep}`.trim());
    outcome = await run({ text, agent }, onSpawn);
  });
  if (!ran) throw new StandupError("conflict", "Something is already being done about this. Look again in a moment.");
  // A job that is run by hand needs no gateway.
  return [outcome, action !== "run" && whatIsDown(core, item.id)].filter(Boolean).join(" ");
}
