import { dirname } from "node:path";
import type { ScratchHome } from "./scratch-home.ts";

/** A task that waits for a review, with a comment and two files. Returns its id. */
export function writeReview(home: ScratchHome, title: string): string {
  const board = home.board();
  const id = board.create({ title });
  const workspace = dirname(home.write(`work/${id}/page.html`, "<b>Bold</b>"));
  home.write(`work/${id}/chart.png`, "PNG");
  board.comment(id, { author: "default", body: "I changed **three** pages." });
  board.block(id, { reason: "review-required: see my comment" });
  board.transact((db) => {
    db.prepare("UPDATE tasks SET workspace_path = ? WHERE id = ?").run(workspace, id);
    const metadata = JSON.stringify({ artifacts: ["page.html", "chart.png"] });
    db.prepare("UPDATE task_runs SET metadata = ? WHERE task_id = ?").run(metadata, id);
  });
  return id;
}
