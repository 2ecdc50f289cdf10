import { counted, plainLine } from "../model/text.ts";
import type { Finding, Service } from "./source.ts";

/** A finding that is listed, with the work that waits because of it. */
export interface Listed extends Finding {
  held?: Finding[];
}

const NAMED = 5;

function heldWork(held: Finding[]): string {
  const names = held.slice(0, NAMED).map(({ agent, describe }) => `${plainLine(describe().title, 60)} (${agent})`);
  const more = held.length > NAMED ? `, and ${held.length - NAMED} more` : "";
  return `It holds up ${counted(held.length, "piece")} of work: ${names.join(", ")}${more}.`;
}

function withHeld(cause: Finding, held: Finding[]): Listed {
  const overdue = held.filter(({ latent }) => !latent);
  const newest = overdue.reduce((latest, { at }) => Math.max(latest, at), 0);
  return {
    ...cause,
    held,
    at: cause.at || newest,
    latent: cause.latent && overdue.length === 0,
    describe() {
      const own = cause.describe();
      return { ...own, evidence: `${own.evidence}\n${heldWork(held)}` };
    },
  };
}

/** One cause is one item: work that waits for something which is down is told as part of that. */
export function byCause(findings: Finding[]): Listed[] {
  const causes = new Map<Service, Finding>();
  for (const finding of findings) {
    for (const service of finding.stops ?? [])
      if (causes.get(service)?.latent ?? !causes.has(service)) causes.set(service, finding);
  }
  const held = new Map<Finding, Finding[]>([...causes.values()].map((cause) => [cause, []]));
  const standing = findings.filter((finding) => {
    const cause = !held.has(finding) && finding.stoppedBy?.map((service) => causes.get(service)).find(Boolean);
    if (cause) held.get(cause)?.push(finding);
    return !cause;
  });
  return standing
    .map((finding) => (held.get(finding)?.length ? withHeld(finding, held.get(finding) ?? []) : finding))
    .filter(({ latent }) => !latent);
}
