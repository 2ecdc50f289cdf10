import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
import { ASKS, goalsHome } from "./goals-home.ts";

test("chats and jobs that are away for a moment lose no mark and are not told again", async () => {
  const { home, status, mark } = goalsHome();
  home.profile("unused");
  home.state("coder").addGoal(stopped.done(ASKS));
  home.cron("coder").addJob({ last_status: "error", last_error: "disk full" });
  expect(standup(home, "notify")).toMatchObject({ stdout: expect.stringContaining(ASKS), stderr: "" });
  const before = await status();
  for (const item of before.attention) await mark(item);

  const files = [join(home.profile("coder"), "state.db"), home.cron("coder").jobsPath];
  for (const file of files) renameSync(file, `${file}.away`);
  standup(home, "notify");
  expect(JSON.parse(standup(home, "status", "--json").stdout).problems).toMatchObject([
    { agent: "coder", message: expect.stringContaining("state.db is missing") },
  ]);
  for (const file of files) renameSync(`${file}.away`, file);
  expect(standup(home, "notify").stdout).toBe("");
  expect(await status()).toMatchObject({ counts: { needsYou: 1, attention: 0, setAside: 1 }, problems: [] });
});
