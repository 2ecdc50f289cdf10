import { liftPause } from "../../hermes/pause.ts";
import type { Profile } from "../../hermes/profiles.ts";
import type { Agent } from "../../hermes/team.ts";
import type { ProfileVitals } from "../../hermes/vitals.ts";
import type { Condition } from "../../model/agent-condition.ts";
import { type Gateway, gatewayState } from "../../model/gateway.ts";
import {
  dispatchOutage,
  gatewayOutage,
  noGatewayOutage,
  type Outage,
  pauseOutage,
  platformOutage,
  refusalOutage,
} from "../../model/outages.ts";
import type { Suite } from "../../server/suite.ts";
import { digest } from "../../system/digest.ts";
import { memo, oncePer } from "../../system/memo.ts";
import { chatService, conditionsOf, stateHasGone } from "../conditions.ts";
import {
  type Description,
  type Finding,
  type ItemSource,
  readingOf,
  type Service,
  type SourceReading,
} from "../source.ts";

/** A finding as plain data, so that two readings can be compared. */
interface Cause extends Pick<Finding, "id" | "agent" | "occurrence" | "latent"> {
  outage: Outage;
  at: number | null;
  stops: Service[];
  /** The profile whose pause it is. */
  paused?: Profile;
}

interface Member {
  agent: Agent;
  condition: Condition;
  gateway: Gateway | null;
}

const about = ({ key, name }: Agent, what: string) => ({ id: `agent:${key}:${what}`, agent: name });
const jobsAndChats = ({ agent }: Member): Service[] => [`jobs:${agent.name}`, `chats:${agent.name}`];
const deadChats = ({ agent, condition }: Member) =>
  condition.activities.filter(({ state }) => state === "dead").map(({ place }) => chatService(agent.name, place.id));

function pauses(members: Member[], profiles: Map<string, ProfileVitals>): Cause[] {
  const whole = profiles.get("default")?.pause;
  return (whole ? members.slice(0, 1) : members).flatMap((member) => {
    const pause = whole ?? profiles.get(member.agent.name)?.pause;
    if (!pause) return [];
    return {
      ...about(member.agent, "pause"),
      outage: pauseOutage(whole ? "default" : member.agent.name, pause.reason),
      at: pause.at,
      paused: { name: member.agent.name, home: member.agent.home },
      occurrence: String(pause.at),
      stops: whole ? ["dispatch", ...members.flatMap(jobsAndChats)] : jobsAndChats(member),
    };
  });
}

/** One for each gateway, however many agents it served. One that the user stopped matters only once work waits. */
function endedGateways(members: Member[], dispatch: Service[], now: number): Cause[] {
  return [...new Set(members.map(({ gateway }) => gateway))].flatMap((gateway) => {
    const served = members.filter((member) => member.gateway === gateway);
    const state = gateway && gatewayState(gateway, now);
    if (!gateway || !served[0] || state === "running" || state === "restarting") return [];
    return {
      ...about(served[0].agent, "gateway"),
      outage: gatewayOutage(gateway),
      at: gateway.lastSeenAt,
      occurrence: `${state}@${digest(gateway.run)}`,
      latent: state === "stopped",
      stops: [...dispatch, ...served.flatMap(jobsAndChats), ...served.flatMap(deadChats)],
    };
  });
}

function missingGateways(members: Member[], anyIsUp: boolean): Cause[] {
  const without = members.filter(({ gateway }) => !gateway);
  const groups = anyIsUp ? without.map((member) => [member]) : [without];
  return groups.flatMap((group) => {
    if (!group[0]) return [];
    const names = group.map(({ agent }) => agent.name);
    return {
      ...about(group[0].agent, "gateway"),
      outage: noGatewayOutage(anyIsUp ? group[0].agent.name : null, names),
      at: null,
      occurrence: "none",
      latent: true,
      stops: [...(anyIsUp ? [] : ["dispatch" as const]), ...names.map((name) => `jobs:${name}` as const)],
    };
  });
}

function failedPlatforms({ agent, gateway }: Member): Cause[] {
  const failed = gateway?.running ? gateway.failedPlatforms.filter(({ profile }) => profile === agent.name) : [];
  return failed.map((platform) => ({
    ...about(agent, `platform:${platform.name}`),
    outage: platformOutage(platform),
    at: platform.at,
    occurrence: "down",
    stops: [`chats:${agent.name}`],
  }));
}

function refusals(member: Member): Cause[] {
  const { agent, condition } = member;
  const { refusal } = condition;
  if (!refusal) return [];
  return [
    {
      ...about(agent, "model"),
      outage: refusalOutage(agent.name, refusal),
      at: refusal.since,
      occurrence: refusal.kind,
      // An outage or a rate limit passes by itself, so it matters only for what it left undone.
      latent: refusal.kind === "unavailable",
      stops: [`model:${agent.name}`, ...deadChats(member)],
    },
  ];
}

function findingOf({ team }: Suite, { outage: { code, ...told }, at, paused, ...cause }: Cause): Finding {
  const actions: Description["actions"] = paused
    ? { resume: (_input, onSpawn) => liftPause(team.context, paused, onSpawn).then(() => "Resumed.") }
    : {};
  const describe = (): Description => ({ source: "agent", ...told, links: {}, actions });
  return { ...cause, list: "attention", code, at: at ?? 0, describe };
}

/** The causes that keep whole agents from working. What they hold up is found by the other sources. */
export function agentSource(suite: Suite): ItemSource {
  const { vitals, current } = conditionsOf(suite);
  const judged = memo<SourceReading>();
  const shown = memo<SourceReading>();
  const gatewaysOf = oncePer((profiles: Map<string, ProfileVitals>) => [
    ...new Set([...profiles.values()].flatMap(({ gateway }) => gateway ?? [])),
  ]);

  return {
    read(now) {
      const { profiles, conditions } = current(now);
      // Any profile's gateway may dispatch, also that of one which is left out.
      const up = gatewaysOf(profiles).filter((gateway) =>
        ["running", "restarting"].includes(gatewayState(gateway, now)),
      );
      const dispatches = up.some(({ host }) => vitals.dispatches(host));
      return judged([profiles, conditions, dispatches, up.length], "", () => {
        const members = [...conditions].map(([agent, condition]) => ({
          agent,
          condition,
          gateway: profiles.get(agent.name)?.gateway ?? null,
        }));
        const causes = [
          ...pauses(members, profiles),
          ...missingGateways(members, up.length > 0),
          ...endedGateways(members, dispatches ? [] : ["dispatch"], now),
          ...members.flatMap(failedPlatforms),
          ...members.flatMap(refusals),
        ];
        if (up[0] && members[0] && !dispatches) {
          const off = { outage: dispatchOutage(up[0].host), at: null, occurrence: "off", latent: true };
          causes.push({ ...about(members[0].agent, "dispatch"), ...off, stops: ["dispatch"] });
        }
        const unreadable = members.flatMap(({ agent }) => (stateHasGone(suite, agent) ? about(agent, "model").id : []));
        return shown([JSON.stringify([causes, unreadable])], "", () =>
          readingOf({ items: causes.map((cause) => findingOf(suite, cause)), unreadable }),
        );
      });
    },
  };
}
