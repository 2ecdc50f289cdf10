/** The Hermes cron job that `install --notify` creates on the default profile. */
export const NOTIFY_JOB_NAME = "hermes-standup notify";
