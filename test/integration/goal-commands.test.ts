import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, runAs, standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { ASKS, goalsHome, QUESTION } from "./goals-home.ts";

const HOSTILE = "\u001b]0;owned\u0007\u001b[2J\u009b31m\u202eevil\r\nNeeds you (0)";

test("goals prints what the route gives, as a table or as JSON, and creates no store", async () => {
  const { home, list } = goalsHome();
  home.state().addGoal({ goal: "Choose a host", ...stopped.done(ASKS) });
  home.state("coder").addGoal({ goal: "Port the parser", ...stopped.outOfTurns() });
  home.state("coder").addGoal({ goal: "Dropped", status: "cleared" });
  expect(JSON.parse(standup(home, "goals", "--json").stdout)).toEqual(await list());

  const { stdout, status } = standup(home, "goals");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Waiting on you \(1\)\n +\w{16} +default +Choose a host +recorded done +5m ago +3\/20 turns\n/,
  );
  expect(stdout).toContain(`\n    ${ASKS}\n`);
  expect(stdout).toContain("Out of turns: turn budget exhausted (20/20)");
  expect(stdout).not.toContain("Dropped");
  expect(standup(home, "goals", "--cleared", "--agent", "coder").stdout).toMatch(/Cleared \(1\)\n.*Dropped/);
  expect(JSON.parse(standup(home, "goals", "--attention", "--json").stdout).goals).toMatchObject([{ agent: "coder" }]);
  expect(Object.keys(filesUnder(home.root)).join()).not.toContain("standup.db");
});

test("status agrees with the tab, and never calls an unreadable team all clear", async () => {
  const { home, status } = goalsHome();
  home.board().block(home.board().create(), { reason: QUESTION });
  home.cron().addJob({ last_status: "error", last_error: "HTTP 400" });
  home.write("profiles/broken/state.db", "not a database, ".repeat(20));
  const printed = JSON.parse(standup(home, "status", "--json").stdout);
  expect(printed.counts).toEqual({ needsYou: 1, attention: 1, setAside: 0 });
  expect(await status()).toMatchObject(printed);

  const { stdout, stderr } = standup(home, "status");
  expect(stdout).toMatch(/^Needs you \(1\)\n +default +Question +Rotate the backup keys +\w.*\n +Which region/);
  expect(stdout).toMatch(/broken +Unreadable[\s\S]*may be incomplete/);
  expect(stderr).toMatch(/^! broken: .*state\.db cannot be read/);
});

test.each([
  [["goals", "--agent", "nobody"], 1, "There is no agent nobody"],
  [["goals", "--attention", "late"], 2, "attention"],
  [["status", "--loud"], 2, "unknown option"],
  [["wait"], 2, "Say what to wait for"],
  [["wait", "--match", ""], 2, "Say what to wait for"],
  [["wait", "t_1", "--timeout", "soon"], 2, "Give seconds"],
  [["wait", "t_1"], 1, "has the id t_1"],
  [["wait", "--match", "nothing"], 1, "Nothing matches"],
])("%j exits with %i and says why", (args, status, cause) => {
  const result = standup(testHome(), ...args, "--json");
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
});

test.each(["status", "feed", "ideas", "feed post --agent a --title t --body b", "ideas park x"])(
  "a mistyped HERMES_HOME is an error for %s, and is not created",
  (command) => {
    const home = testHome();
    const typo = join(home.dir, "typo");
    const result = runAs(home, BUILT_CLI, command.split(" "), { HERMES_HOME: typo });
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("There is no Hermes at") });
    expect(existsSync(typo)).toBe(false);
  },
);

test("hostile text in any field neither steers the terminal nor starts a line", () => {
  const home = testHome();
  home.state().addGoal({ goal: HOSTILE, ...stopped.done(`${ASKS} ${HOSTILE}`) }, { title: HOSTILE });
  home.state().setGoal(HOSTILE, { status: HOSTILE });
  home.board().block(home.board().create({ title: HOSTILE, assignee: HOSTILE }), { reason: `${HOSTILE}?` });
  home.cron().addJob({ name: HOSTILE, last_status: "error", last_error: HOSTILE });
  const commands = [["goals"], ["status"], ["wait", "--match", "evil"]];
  for (const args of [...commands, ...commands.map((command) => [...command, "--json"]), ["notify"]]) {
    const { output, status } = standup(home, ...args);
    expect([status, output]).toEqual([0, expect.stringContaining("evil")]);
    expect(output).not.toMatch(/(?!\n)\p{Cc}|\u202e|^Needs you \(0\)/mu);
  }
  expect(JSON.parse(standup(home, "goals", "--json").stdout).goals[0].objective).toBe(HOSTILE);
}, 120_000);
