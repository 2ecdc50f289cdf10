import { boardActions } from "../../hermes/kanban-actions.ts";
import type { ActionInput, ActionName } from "../../model/actions.ts";
import { actionsOnTask, type TaskAction } from "../../model/task-state.ts";
import type { Suite } from "../../server/suite.ts";
import { currentTasks, type JudgedTask } from "../../server/task-index.ts";
import type { ServerPlugin } from "../plugin.ts";
import type { Action } from "../source.ts";

const withNote = (opening: string, text: string) => (text ? `${opening}: ${text}` : `${opening}.`);

async function actOnTask(
  suite: Suite,
  plugins: ServerPlugin[],
  { task, state }: JudgedTask,
  name: TaskAction,
  { text, agent }: ActionInput,
  onSpawn: (pid: number) => void,
): Promise<string> {
  const { id, board, status, stop } = task;
  const hermes = boardActions(suite.team.context, board, onSpawn);
  const eventId = stop?.eventId ?? 0;

  /** Adds what keeps the task from running all the same, so that the user does not leave believing that it will. */
  async function told(outcome: string): Promise<string> {
    const after = await hermes.read((reader) => reader.task(id));
    if (!after || !["ready", "todo"].includes(after.status)) return outcome;
    const why = (await hermes.isHeldForPullRequest(id))
      ? "A comment on it links a pull request, so Hermes may hold it back for 24 hours."
      : currentTasks(suite).stateOf(after).detail;
    return why ? `${outcome} It cannot run yet. ${why}` : outcome;
  }

  async function sendBack(words: string, outcome: string): Promise<string> {
    await hermes.restart(task, words);
    return told(outcome);
  }

  async function answer(words: string, outcome: string): Promise<string> {
    const owner = plugins.find((plugin) => plugin.answer?.({ board, taskId: id, eventId, answer: words }));
    if (!owner) return sendBack(words, outcome);
    await owner.catchUp?.();
    return "Saved. The work goes on in a new task.";
  }

  switch (name) {
    case "reply":
      return answer(text, "Answer sent.");
    case "request-changes":
      return answer(withNote("Changes requested", text), "Sent back for changes.");
    case "approve":
      // A worker that blocked for a review expects to be unblocked, and then finishes the task itself.
      if (status !== "review") return answer(withNote("Approved", text), "Approved.");
      await hermes.comment(task, text);
      await hermes.complete(id, `Approved by you. ${state.detail}`);
      return "Approved and done.";
    case "retry":
      return sendBack(text, "It is back in the queue.");
    case "reassign": {
      // A ready task goes on by itself in new hands, so its note comes first.
      const needsRestart = status !== "running" && (status !== "ready" || agent === task.assignee);
      if (!needsRestart) await hermes.comment(task, text);
      await hermes.reassign(id, agent, { stopWorker: status === "running" });
      if (needsRestart) await hermes.restart(task, text);
      return told(`Given to ${agent}.`);
    }
    case "archive":
      await hermes.stopWorker(id);
      await hermes.archive(id);
      return "Archived.";
  }
}

export function taskActions(suite: Suite, plugins: ServerPlugin[], judged: JudgedTask) {
  const entry = (name: TaskAction): [ActionName, Action] => [
    name,
    (input, onSpawn) => actOnTask(suite, plugins, judged, name, input, onSpawn),
  ];
  return Object.fromEntries(actionsOnTask(judged.task, judged.state).map(entry));
}
