import { mayInject } from "@standup/shared/hermes/chat-owners.ts";
import { gatewayNote, knock, readDoor } from "@standup/shared/hermes/door.ts";
import { gatewayRunning, isRunning, readGateway } from "@standup/shared/hermes/gateway.ts";
import { defaultProfile, type Profile } from "@standup/shared/hermes/profiles.ts";
import type { Team } from "@standup/shared/hermes/team.ts";
import { maskAndClip } from "@standup/shared/model/secrets.ts";
import { ifPossible } from "@standup/shared/server/store.ts";
import { type Finding, ok, warning } from "./check.ts";

const ALLOW = "hermes-standup install --allow-replies";
const names = (profiles: Profile[]) => profiles.map(({ name }) => name).join(", ");

/** Why the profile's running gateway would take no reply, and the fix. Null if it would take one. */
async function obstacle(root: string, profile: Profile): Promise<[string, string] | null> {
  const gateway = [profile, defaultProfile(root)].map(readGateway).find(isRunning);
  if (!gateway?.pid) return ["its gateway runs in another container", "Run the dashboard beside the gateway."];
  const door = readDoor(gatewayNote(root, gateway.pid, profile.name));
  // A gateway says that it has no such chat only after all its other checks.
  const { refused, cause } = door ? await knock(door, "doctor", { do: "look" }) : { refused: "closed", cause: "" };
  if (refused === "not-here") return null;
  if (refused === "not-ready") return ["its gateway is starting or stopping", "Run doctor again in a moment."];
  const why = cause ? `: ${maskAndClip(cause, 200)}` : "";
  return [`its gateway takes none${why}`, `Run: hermes -p ${gateway.host} gateway restart`];
}

/** Never a failure, because the user can always answer in the chat. Bad settings have a check of their own. */
export async function checkReplies(team: Team): Promise<Finding | null> {
  const roster = ifPossible(() => team.roster());
  if (!roster) return null;
  if (roster.settings.readOnly) return ok("off, because readOnly is set");
  const allowed = roster.agents.filter(({ home }) => mayInject(home));
  if (allowed.length === 0) return ok(`off. To reply into a running gateway's chats, run: ${ALLOW}`);

  const served = allowed.filter(gatewayRunning);
  const obstacles = await Promise.all(served.map((profile) => obstacle(team.context.root, profile)));
  const causes = served.flatMap(({ name }, index) => (obstacles[index] ? `${name} (${obstacles[index][0]})` : []));
  const fixes = new Set(obstacles.flatMap((found) => found?.[1] ?? []));
  if (causes.length > 0) return warning(`Allowed, but not reachable for ${causes.join(", ")}.`, [...fixes].join("; "));

  const state = served.length > 0 ? `allowed and reachable for ${names(served)}` : "allowed; no gateway runs";
  const off = roster.agents.filter((agent) => !allowed.includes(agent));
  return ok(off.length > 0 ? `${state}. Off for ${names(off)}, until you run: ${ALLOW}` : state);
}
