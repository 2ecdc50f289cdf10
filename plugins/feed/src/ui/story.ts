import { receive } from "@standup/shared/ui/api.ts";
import { spelledOut } from "@standup/shared/ui/discuss.tsx";
import type { ShownCard } from "../model/card.ts";
import { useFeedApi } from "./api.ts";

function originOf({ source, agent, jobId, taskId, ideaId, sessionId }: ShownCard): string {
  const chat = sessionId ? `, in chat ${sessionId}` : "";
  const origins = {
    goal: `a goal of ${agent}${chat}`,
    kanban: `kanban task ${taskId}, given to ${agent}`,
    // Not its chat, which holds the job's prompt.
    cron: `a run of ${agent}'s cron job ${jobId}`,
    agent: `a post by ${agent}${chat}`,
    idea: `idea ${ideaId}${taskId ? `, in kanban task ${taskId}` : ""}`,
  };
  return origins[source];
}

/** Gives the whole card in words, for an agent that has never seen it. */
export function useStory(listed: ShownCard): () => Promise<string> {
  const route = useFeedApi().cards[":id"];
  return async () => {
    const card = listed.cut ? await receive(route.$get({ param: { id: listed.id } })) : listed;
    const { title, label, at, count, note, body, link, papers } = card;
    const facts = [
      `Feed card: ${title}`,
      `Outcome: ${label}${count > 1 ? `, ${count} times in a row` : ""}`,
      `Time: ${spelledOut(at)}`,
      `Origin: ${originOf(card)}`,
      papers?.files.length && `Files: ${papers.files.join(", ")}`,
    ];
    return [facts.filter(Boolean).join("\n"), note, body, link?.url].filter(Boolean).join("\n\n");
  };
}
