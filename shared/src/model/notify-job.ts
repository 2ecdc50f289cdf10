/** The Hermes cron jobs that `install --notify` and `install --morning` create on the default profile. */
export const NOTIFY_JOB_NAME = "hermes-standup notify";
export const MORNING_JOB_NAME = "hermes-standup morning report";

/** What these jobs deliver is no work of an agent's. */
export const isOwnJob = (name: string | null | undefined) => name === NOTIFY_JOB_NAME || name === MORNING_JOB_NAME;
