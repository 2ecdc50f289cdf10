import { join } from "node:path";
import { type Owner, readOwners } from "../hermes/chat-owners.ts";
import { gatewayNote } from "../hermes/door.ts";
import type { Agent } from "../hermes/team.ts";
import type { ProfileVitals } from "../hermes/vitals.ts";
import { messageOf } from "../model/errors.ts";
import { platformName } from "../model/gateway.ts";
import { maskSecrets } from "../model/secrets.ts";
import { plainLine } from "../model/text.ts";
import { vitalsOf } from "../server/shared-vitals.ts";
import type { Suite } from "../server/suite.ts";
import { fileSignature } from "../system/files.ts";

/** Whether the user can speak into a chat from here. */
export interface Way {
  open: boolean;
  owner: Owner["kind"] | null;
  /** The place to go to, in words. */
  where: string;
  /** How to open the way, where the user can. */
  remedy: string;
}

/** Differs whenever the way to one of the agent's chats may. An agent with no gateway costs no look at a file. */
export function waysVersion(suite: Suite, agent: Agent, vitals: ProfileVitals | undefined): string {
  const { gateway, notes = [] } = vitals ?? {};
  const terminals = notes.flatMap(({ kind, alive, sessionId }) => (kind === "owner" && alive ? sessionId : []));
  const files = gateway?.running
    ? [join(agent.home, "config.yaml"), gatewayNote(suite.team.context.root, gateway.pid, agent.name)]
    : [];
  return [gateway?.outOfSight, ...terminals, ...files.map(fileSignature)].join();
}

const justRead = new Map<Agent, { owners: Map<string | null, Owner>; outOfSight: boolean | undefined }>();

/** A long list describes many chats of one agent in one go, for which their owners are read once. */
function ownersOf(suite: Suite, agent: Agent) {
  if (justRead.size === 0) queueMicrotask(() => justRead.clear());
  const found = justRead.get(agent) ?? {
    owners: readOwners(suite.team.context.root, agent),
    outOfSight: vitalsOf(suite).current().get(agent.name)?.gateway?.outOfSight,
  };
  justRead.set(agent, found);
  return found;
}

const OUT_OF_SIGHT = "Its gateway runs in another container. To do it from here, share that one's PID namespace.";

const line = (text: string) => plainLine(maskSecrets(text), 80);

function wayTo(owner: Owner | undefined): Omit<Way, "owner"> {
  if (!owner || owner.kind === "runner") return { open: true, where: "its chat", remedy: "" };
  if (owner.kind === "terminal")
    return { open: false, where: "the terminal or window that has its chat", remedy: "Or close that, and do it here." };
  const { platform, room, thread, permitted, door, host } = owner;
  const where = `the ${platformName(platform)} chat${room ? ` “${line(room)}”` : ""}${thread ? `, thread ${line(thread)}` : ""}`;
  if (process.platform === "win32") return { open: false, where, remedy: "" };
  if (!permitted)
    return { open: false, where, remedy: "To do it from here, run: hermes-standup install --allow-replies" };
  const remedy = door ? "" : `To do it from here, run: hermes -p ${host} gateway restart`;
  return { open: door !== undefined, where, remedy };
}

export function chatWay(suite: Suite, agent: Agent, sessionId: string): Way {
  try {
    const { owners, outOfSight } = ownersOf(suite, agent);
    const owner = owners.get(sessionId);
    // Its chats would look free, and a turn run here would collide with its own.
    if (!owner && outOfSight) return { open: false, owner: null, where: "its chat", remedy: OUT_OF_SIGHT };
    return {
      ...wayTo(owner),
      ...(suite.team.settings.readOnly && { open: false, remedy: "" }),
      owner: owner?.kind ?? null,
    };
  } catch (error) {
    const remedy = `Whether a gateway has this chat cannot be read: ${messageOf(error)}.`;
    return { open: false, owner: null, where: "its chat", remedy };
  }
}

/** The chat's id while nothing has it open. Opening it in the dashboard resumes it, which only one process may do. */
export function openableChat(suite: Suite, agent: Agent | undefined, sessionId: string): string | undefined {
  const way = agent && sessionId ? chatWay(suite, agent, sessionId) : undefined;
  return way?.owner === null && !way.remedy ? sessionId : undefined;
}
