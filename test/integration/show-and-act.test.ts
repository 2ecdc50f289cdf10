import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";
import { standup } from "../installed/built-command.ts";
import { ago } from "../records/time.ts";
import { goalsHome, QUESTION } from "./goals-home.ts";

test("a review shows its comments, and previews only files from the task's own folders", async () => {
  const { home, route } = goalsHome();
  const board = home.board("site");
  const id = board.create();
  const workspace = dirname(home.write("work/notes.md", `<b>Plan</b> ghp_${"A1".repeat(18)}`));
  const secret = home.write("auth.json", "private");
  home.write("work/chart.png", "PNG");
  home.write("work/drawing.svg", "<svg onload='x()'/>");
  home.write("work/.env", "private");
  symlinkSync(secret, join(workspace, "link.txt"));
  const artifacts = [
    "notes.md",
    join(workspace, "chart.png"),
    "drawing.svg",
    secret,
    "../auth.json",
    "link.txt",
    ".env",
    "gone",
  ];
  board.comment(id, { author: "default", body: "I changed **three** pages." });
  board.block(id, { reason: "review-required: see my comment" });
  board.transact((db) => {
    db.prepare("UPDATE tasks SET workspace_path = ?").run(workspace);
    db.prepare("UPDATE task_runs SET metadata = ?").run(JSON.stringify({ artifacts }));
  });

  const { details, actions } = await route(`item?id=${id}`);
  expect(actions.slice(0, 2)).toEqual(["approve", "request-changes"]);
  expect(details).toMatchObject({
    said: [{ by: "agent", text: "I changed **three** pages." }],
    facts: [["Board", "site"]],
  });
  const previews = await Promise.all(
    details.files.map(({ index }: { index: number }) => route(`file?id=${id}&index=${index}`)),
  );
  expect(previews).toMatchObject([
    { kind: "text", text: "<b>Plan</b> [masked]" },
    { kind: "image", url: "data:image/png;base64,UE5H" },
    { kind: "text" },
    ...Array(4).fill({ kind: "none" }),
  ]);
  expect(standup(home, "show", id).stdout).toContain("  │ I changed **three** pages.");
});

test("a job shows its last runs, newest first, and never its prompt", () => {
  const { home } = goalsHome();
  const id = home.cron().addJob({ prompt: "A private prompt" });
  home.cron().addRun(id, { layout: "agent", response: "All quiet.", at: ago({ hours: 1 }) });
  home.cron().addRun(id, { layout: "agent-failed", error: "HTTP 500" });
  const { stdout } = standup(home, "show", id, "--json");
  expect(JSON.parse(stdout).details.runs).toMatchObject([{ failed: true, text: "HTTP 500" }, { failed: false }]);
  expect(stdout).not.toContain("private prompt");
});

async function asked() {
  const desk = await fakeDesk();
  const taskId = desk.board.create({ assignee: "ops" });
  desk.board.block(taskId, { reason: QUESTION });
  const [item] = (await desk.call("goals-page/status")).needsYou;
  const act = (fields: object) => desk.call("goals-page/act", { id: item.id, occurrence: item.occurrence, ...fields });
  return { ...desk, taskId, act };
}

test.each([
  [{ action: "reply" }, "needs your words"],
  [{ action: "archive", text: "Why not" }, "takes no text"],
  [{ action: "reassign", agent: "codr" }, "Choose one of your agents"],
  [{ action: "run" }, "not possible here"],
  [{ action: "explode" }, "must be one of"],
  [{ action: "archive", id: "t_none" }, "Nothing has the id"],
])("%j is refused, and Hermes is asked nothing", async (fields, cause) => {
  const { act, hermes } = await asked();
  await expect(act(fields)).rejects.toThrow(cause);
  expect(hermes.verbs).toEqual([]);
});

test("an action on an item that has changed since it was seen is refused", async () => {
  const { act, hermes, board, taskId } = await asked();
  board.unblock(taskId);
  board.block(taskId, { reason: "May I delete everything?", kind: "needs_input" });
  await expect(act({ action: "reply", text: "Yes" })).rejects.toThrow("has changed since you saw it");
  expect(hermes.verbs).toEqual([]);
});

test("with readOnly an item can only be set aside", async () => {
  const { act, home, call, hermes } = await asked();
  home.write("standup/config.yaml", "readOnly: true");
  expect((await call("goals-page/status")).needsYou[0].actions).toEqual(["handled", "snooze"]);
  await expect(act({ action: "reply", text: "Yes" })).rejects.toThrow("readOnly");
  await act({ action: "snooze" });
  expect([hermes.verbs, (await call("goals-page/status")).counts.setAside]).toEqual([[], 1]);
});
