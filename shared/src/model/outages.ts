import type { Refusal } from "./agent-condition.ts";
import { type FailedPlatform, FROZEN_AFTER, type Gateway, platformName } from "./gateway.ts";
import { MINUTE } from "./time.ts";

/** What the user is told about something that is down. */
export interface Outage {
  code: string;
  label: string;
  title: string;
  evidence: string;
  nextStep: string;
}

const hermes = (profile: string, command: string) => `\`hermes -p ${profile} ${command}\``;
const whose = (profile: string) => (profile === "default" ? "The gateway" : `The gateway of ${profile}`);
const start = (profile: string) =>
  `Run ${hermes(profile, "gateway run")}, or ${hermes(profile, "gateway start")} if it is installed as a service.`;

export function gatewayOutage({ host, ending, reason, pid, frozen }: Gateway): Outage {
  if (frozen) {
    return {
      code: "gateway-frozen",
      label: "Gateway frozen",
      title: `${whose(host)} does not respond`,
      evidence: `Its process (${pid}) lives, but has written no heartbeat for over ${FROZEN_AFTER / MINUTE} minutes.`,
      nextStep: `If it stays so, run ${hermes(host, "gateway restart")}.`,
    };
  }
  if (ending === "stopped") {
    const evidence = "It was stopped, and has not been started since.";
    return {
      code: "gateway-stopped",
      label: "Gateway stopped",
      title: `${whose(host)} is stopped`,
      evidence,
      nextStep: start(host),
    };
  }
  const failed = ending === "failed";
  const cause =
    ending === "restarting"
      ? "It left to restart, and has not come back."
      : `Its process (${pid}) is gone, and it recorded no stop.`;
  return {
    code: failed ? "gateway-failed" : "gateway-died",
    label: "Gateway down",
    title: `${whose(host)} ${failed ? "gave up" : "has died"}`,
    evidence: failed ? (reason ?? "Hermes recorded no reason.") : cause,
    nextStep: `${failed ? "Fix that first. " : ""}${start(host)}`,
  };
}

/** `profile` is null when none runs for anyone. */
export const noGatewayOutage = (profile: string | null, owners: string[]): Outage => ({
  code: "no-gateway",
  label: "No gateway",
  title: profile ? `No gateway serves ${profile}` : "No gateway is running",
  evidence: "Only a gateway starts kanban tasks and cron jobs.",
  nextStep: `Run ${hermes(profile ?? "default", "gateway run")}, or ${hermes(profile ?? "default", "gateway install")} to keep it running.${owners.length > 1 ? " On Hermes 0.19, each profile with jobs needs its own." : ""}`,
});

export const dispatchOutage = (host: string): Outage => ({
  code: "dispatch-off",
  label: "Dispatch off",
  title: "No running gateway hands out kanban tasks",
  evidence: `kanban.dispatch_in_gateway, or HERMES_KANBAN_DISPATCH_IN_GATEWAY, turns it off in the profile ${host}.`,
  nextStep: `Turn it on and restart the gateway, or run \`hermes kanban dispatch\` for one pass.`,
});

export const pauseOutage = (profile: string, reason: string | null): Outage => ({
  code: "paused",
  label: "Paused",
  title: `${profile === "default" ? "Hermes" : profile} is paused`,
  evidence: `\`hermes pause\` holds new chats, tasks and jobs${reason ? `: ${reason}` : "."}`,
  nextStep: `Resume it when work may go on, or run ${hermes(profile, "resume")}.`,
});

export const platformOutage = ({ name, profile, error }: FailedPlatform): Outage => ({
  code: "platform-down",
  label: `${platformName(name)} down`,
  title: `${platformName(name)} cannot connect`,
  evidence: error ?? "Hermes recorded no reason.",
  nextStep: `Check the network, and its token with ${hermes(profile, "gateway setup")}. Then restart the gateway.`,
});

export function refusalOutage(profile: string, { kind, provider, message }: Refusal): Outage {
  const other = `choose another model with ${hermes(profile, "model")}`;
  const [code, label, what, remedy] = {
    credit: ["out-of-credit", "Out of credit", "refuses for lack of credit", `Add credit, or ${other}`],
    key: [
      "key-refused",
      "Key refused",
      "refuses the key",
      `Sign in or enter a new key with ${hermes(profile, "model")}`,
    ],
    unavailable: ["model-unavailable", "Model unavailable", "is not answering", `Wait a while, or ${other}`],
  }[kind] as [string, string, string, string];
  return {
    code,
    label,
    title: `The model provider${provider ? ` (${provider})` : ""} ${what}`,
    evidence: message,
    nextStep: `${remedy}. Then send the agent a message: this leaves when a call succeeds.`,
  };
}
