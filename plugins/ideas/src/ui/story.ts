import { receive } from "@standup/shared/ui/api.ts";
import { spelledOut } from "@standup/shared/ui/discuss.tsx";
import { SECTION_LABELS, type ShownIdea } from "../model/idea.ts";
import { useIdeasApi } from "./api.ts";

/** Gives the whole idea in words, for a chat that has never seen it. */
export function useStory({ id }: ShownIdea): () => Promise<string> {
  const route = useIdeasApi().ideas[":id"];
  return async () => {
    const idea = await receive(route.$get({ param: { id } }));
    const { task } = idea;
    const facts = [
      `Idea: ${idea.title}`,
      `Outcome: ${idea.status === "withdrawn" ? "Withdrawn" : SECTION_LABELS[idea.section]}`,
      `Time: ${spelledOut(idea.updatedAt)}`,
      `Origin: idea ${id}, from ${idea.author === "user" ? "the user" : idea.agent}`,
      task && `Kanban task: ${task.id}, ${task.status}`,
    ];
    const parts = {
      Why: idea.reason,
      "Needs from the user": idea.needs,
      Plan: idea.plan,
      "The user's note": idea.answer,
      "Answered so far": idea.exchanges.map(({ question, answer }) => `${question}\n${answer}`).join("\n\n"),
      "Open question": task?.question,
      Trouble: idea.handoff?.error ?? task?.cause,
      Result: idea.result,
      "Dismissed because": idea.dismissReason,
    };
    const told = Object.entries(parts).flatMap(([name, text]) => (text ? `${name}:\n${text}` : []));
    return [facts.filter(Boolean).join("\n"), ...told].join("\n\n");
  };
}
