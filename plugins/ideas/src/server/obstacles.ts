import { dispatchOutage, type Outage, pauseOutage } from "@standup/shared/model/outages.ts";
import { vitalsOf } from "@standup/shared/server/shared-vitals.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { notAProfile } from "../model/idea.ts";

/** What keeps every queued task of this assignee from starting. */
export type Obstacle = (assignee: string) => string | null;

const NO_GATEWAY =
  "No profile's gateway seems to be running, so nothing will start it. Run hermes gateway start, or hermes kanban dispatch once.";

const told = ({ title, evidence, nextStep }: Outage) =>
  `${title}. ${evidence.replace(/\.?$/, ".")} ${nextStep}`.replaceAll("`", "");

/** Why no profile's task would start now. Any profile's gateway may dispatch them. */
export function whyNothingStarts(suite: Suite): string | null {
  const vitals = vitalsOf(suite);
  const profiles = vitals.current();
  const pause = profiles.get("default")?.pause;
  if (pause) return told(pauseOutage("default", pause.reason));
  const hosts = [...profiles.values()].flatMap(({ gateway }) => (gateway?.running ? gateway.host : []));
  if (hosts[0] === undefined) return NO_GATEWAY;
  return hosts.some((host) => vitals.dispatches(host)) ? null : told(dispatchOutage(hosts[0]));
}

export function obstacles(suite: Suite): Obstacle {
  let common: string | null | undefined;
  return (assignee) => {
    if (!suite.team.isProfile(assignee)) return notAProfile(assignee);
    if (common === undefined) common = whyNothingStarts(suite);
    return common;
  };
}
