/** The Hermes cron jobs that `install --notify` and `install --morning` create on the default profile. */
export const NOTIFY_JOB_NAME = "hermes-standup notify";
export const MORNING_JOB_NAME = "hermes-standup morning report";

/** What these jobs deliver is no work of an agent's. */
export const isOwnJob = (name: string | null | undefined) => name === NOTIFY_JOB_NAME || name === MORNING_JOB_NAME;

/** The script keeps the cause while it fails, and the result of the run before, in files beside itself. */
export const jobFile = (script: string, kind: "failed" | "last") => script.replace(/(\.py)?$/, `.${kind}`);

export const targetsIn = (deliver: string | null) => [
  ...new Set((deliver ?? "").split(",").flatMap((target) => target.trim() || [])),
];

/** Hermes sends this to every platform with a home channel. */
export const isBroadcast = (target: string) => target.toLowerCase() === "all";

/** Those that may have missed a message. Hermes joins their errors, and one that names no target could be anyone's. */
export function missedTargets(targets: string[], deliveryError: string): string[] {
  const suspects = deliveryError.split("; ").flatMap((error) => {
    const words = error.toLowerCase().split(/[\s'"()]+/);
    const exact = targets.filter((target) =>
      words.some((word) => /:./.test(word) && `${target.toLowerCase()}:`.startsWith(`${word}:`)),
    );
    const platformOf = (target: string) => target.toLowerCase().split(":")[0];
    const byPlatform = targets.filter((target) => words.some((word) => platformOf(word) === platformOf(target)));
    return [exact, byPlatform].find((named) => named.length > 0) ?? targets;
  });
  return targets.filter((target) => suspects.includes(target) || isBroadcast(target));
}
