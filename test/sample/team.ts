import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { ScratchHome } from "../records/scratch-home.ts";
import { achievedGoals } from "./achieved-goals.ts";
import { AGENTS } from "./agents.ts";
import { writeBlockedChats } from "./blocked-chats.ts";
import { writeCronJobs } from "./cron-jobs.ts";
import { writeGoalStory } from "./goal-story.ts";
import { runningGoals } from "./running-goals.ts";
import { stoppedGoals } from "./stopped-goals.ts";
import { writeTasks } from "./tasks.ts";

/** Writes all that Hermes would have recorded of the sample team, timed from now. `settings` adds to the suite's. */
export function writeSampleTeam(home: ScratchHome, settings: object = {}): void {
  home.write("standup/config.yaml", stringify({ label: "Sample data", ...settings }));
  for (const [agent, description] of Object.entries(AGENTS)) {
    writeFileSync(join(home.profile(agent), "profile.yaml"), stringify({ description }));
  }
  for (const story of [...achievedGoals(), ...stoppedGoals(), ...runningGoals()]) writeGoalStory(home, story);
  writeTasks(home);
  writeCronJobs(home);
  writeBlockedChats(home);
}
