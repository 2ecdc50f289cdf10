import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goalsHome } from "./goals-home.ts";

// Paths are from the user's home folder.
test.each([
  [".hermes", "auth.json", "none"],
  [".hermes", "profiles/coder/config.yaml", "none"],
  [".hermes/profiles/coder", "auth.json", "none"],
  [".hermes/mcp-tokens", "mail.json", "none"],
  [".hermes/profiles/.standup/tasks", "1.md", "none"],
  ["link-to-hermes", "auth.json", "none"],
  ["elsewhere", "auth.json", "none"],
  [".aws", "credentials", "none"],
  [".", "Documents/taxes.txt", "none"],
  [".hermes/kanban/workspaces/t_1", ".env", "none"],
  [".hermes/kanban/workspaces/t_1", "config.yaml", "text"],
  [".hermes/kanban/boards/site/workspaces/t_1", "out/notes.md", "text"],
  [".hermes/profiles/coder/workspace", "notes.md", "text"],
  ["code/site", "notes.md", "text"],
  ["code/site/.worktrees/t_1", "notes.md", "text"],
])("with the workspace %s, the preview of %s is %s", async (workspace, file, kind) => {
  const { home, route } = goalsHome();
  home.profile("coder");
  symlinkSync(home.root, join(home.dir, "link-to-hermes"));
  mkdirSync(join(home.dir, "elsewhere"));
  symlinkSync(join(home.dir, "elsewhere"), join(home.root, "profiles", "linked"));
  home.write("profiles/linked/config.yaml", "{}");
  home.write(join("..", workspace, file), "words: here");
  const board = home.board();
  const id = board.create();
  board.block(id, { reason: "review-required: see the file" });
  board.transact((db) => {
    db.prepare("UPDATE tasks SET workspace_path = ?").run(join(home.dir, workspace));
    db.prepare("UPDATE task_runs SET metadata = ?").run(JSON.stringify({ artifacts: [file] }));
  });
  expect((await route(`file?id=${id}&index=0`)).kind).toBe(kind);
});
