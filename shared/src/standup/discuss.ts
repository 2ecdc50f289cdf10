import { randomBytes } from "node:crypto";
import * as z from "zod";
import { refuseIfReadOnly } from "../hermes/command.ts";
import { StandupError } from "../model/errors.ts";
import { agentName } from "../model/fields.ts";
import { plainLine, plainText } from "../model/text.ts";
import { iso, SECOND } from "../model/time.ts";
import type { NewChat } from "../model/wire.ts";
import { refuseIfLeftOut } from "../server/left-out.ts";
import type { Suite } from "../server/suite.ts";

export const discussSchema = z.object({ agent: agentName, title: z.string(), story: z.string() });

const OPENING = "Show me the card that I chose in the dashboard, so that we can discuss it.";

/** A chat that starts from a card, for the page to hand to Hermes's own import. */
export function chatAbout(suite: Suite, { agent, title, story }: z.output<typeof discussSchema>): NewChat {
  const { team, now } = suite;
  refuseIfReadOnly(team.context.root);
  refuseIfLeftOut(suite, agent);
  if (!team.isProfile(agent)) throw new StandupError("not-found", `${agent} is no longer one of your agents.`);
  const mark = randomBytes(3).toString("hex");
  const timestamp = now() / SECOND;
  return {
    id: `${iso(now()).slice(0, 19).replace(/[-:]/g, "").replace("T", "_")}_${mark}`,
    source: "tui",
    // Hermes fails on a title that it already has.
    title: `About: ${plainLine(title, 70)} (${mark})`,
    messages: [
      { role: "user", content: OPENING, timestamp },
      // An agent wrote the card, so it must not pass for the user's instructions. It is shown in a terminal.
      { role: "assistant", content: plainText(story), timestamp },
    ],
  };
}
