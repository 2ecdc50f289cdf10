import { StandupError } from "@standup/shared/model/errors.ts";
import { titleKey } from "@standup/shared/model/idea-key.ts";
import { MASK, maskSecrets } from "@standup/shared/model/secrets.ts";
import { clip } from "@standup/shared/model/text.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import { refuseIfLeftOut } from "@standup/shared/server/left-out.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { LIMITS } from "../model/idea.ts";
import type { Request, Start } from "../model/inputs.ts";
import { storyOf } from "../model/task-text.ts";
import { accept, decide, requireAction, requireKanban } from "./decisions.ts";
import { getVisibleIdea, type IdeaRow, insertIdea, updateIdea } from "./idea-rows.ts";
import { readIdea } from "./idea-view.ts";
import { keepOriginal, originalOf } from "./originals.ts";

const SECOND_CLICK = 10 * SECOND;

/** A mistyped name would make a task that nobody ever takes. */
export function requireProfile(suite: Suite, agent: string): void {
  refuseIfLeftOut(suite, agent);
  if (suite.team.roster().profiles.some(({ name }) => name === agent)) return;
  throw new StandupError("invalid", `${agent} is not one of your agents. hermes profile list shows their names.`);
}

function wordingOf(text: string) {
  const thought = maskSecrets(text);
  const title = clip(thought.split("\n", 1)[0]?.trim() ?? thought, LIMITS.title);
  return { title, titleKey: titleKey(title), reason: title === thought ? "" : thought, thought };
}

export function park(suite: Suite, text: string, context: string | null = null): IdeaRow {
  return suite.store.write(() => {
    const idea = insertIdea(suite, { ...wordingOf(text), context, needs: "", author: "user", status: "parked" });
    keepOriginal(suite, idea.id, "thought", text);
    return idea;
  });
}

/** The user edits the masked text, so each mask that they left standing is its secret again. */
function withSecrets(edited: string, masked: string, original: string): string {
  const [kept, parts] = [edited.split(MASK), masked.split(MASK)];
  if (masked === original || kept.length === 1) return edited;
  if (kept.length !== parts.length)
    throw new StandupError(
      "invalid",
      `It is not clear which secret each ${MASK} stands for. Keep them all, or type them out.`,
    );
  const literal = (part: string) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const secrets = new RegExp(`^${parts.map(literal).join("([^]+?)")}$`).exec(original)?.slice(1) ?? [];
  return kept.map((part, index) => part + (secrets[index] ?? "")).join("");
}

export function edit(suite: Suite, id: string, edited: string): void {
  decide(suite, id, (idea) => {
    if (idea.status !== "parked")
      throw new StandupError("conflict", `Only a parked thought can be edited; this idea is ${idea.status}.`);
    const masked = idea.thought ?? "";
    const original = originalOf(suite, id, "thought", masked);
    const text = withSecrets(edited, masked, original);
    if (text === original) return;
    keepOriginal(suite, id, "thought", text);
    const revision = idea.revision + 1;
    // A plan that a failed shaping left behind was for the old words.
    updateIdea(suite, id, { ...wordingOf(text), plan: null, needs: "", revision, readRevision: revision });
  });
}

/** Parks and accepts in one step. Returns the idea's id. */
export function start(suite: Suite, { text, agent, context }: Start, delay: number): string {
  requireKanban(suite);
  requireProfile(suite, agent);
  const justStarted = `SELECT * FROM ideas WHERE status = 'accepted' AND updatedAt > ? AND author = 'user'
    AND assignee = ? AND context IS ?`;
  return suite.store.write(() => {
    const recent = suite.store.sql<IdeaRow>(justStarted).all(suite.now() - SECOND_CLICK, agent, context || null);
    const same = recent.find(({ id, thought }) => originalOf(suite, id, "thought", thought) === text);
    if (same) return same.id;
    const { id } = park(suite, text, context || null);
    accept(suite, id, { agent, answer: "" }, delay);
    return id;
  });
}

/** New work that starts from a finished idea, by default for the agent that did it. */
export function followUp(suite: Suite, id: string, { text, agent }: Request, delay: number): string {
  requireKanban(suite);
  requireAction(suite, getVisibleIdea(suite, id), "follow-up", "followed up");
  const idea = readIdea(suite, id);
  return start(
    suite,
    { text, agent: agent ?? idea.task?.assignee ?? idea.assignee ?? "default", context: storyOf(idea) },
    delay,
  );
}
