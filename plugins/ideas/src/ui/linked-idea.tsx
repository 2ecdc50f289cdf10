import { Linked } from "@standup/shared/ui/linked.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { SECTION_LABELS } from "../model/idea.ts";
import { useIdeasApi } from "./api.ts";
import { IdeaCard } from "./idea-card.tsx";

export function LinkedIdea() {
  const id = useUrlParam("idea");
  const args = id ? { param: { id: encodeURIComponent(id) } } : null;
  const reply = useLive("ideas", useIdeasApi().ideas[":id"], args, { keepPrevious: false });
  const idea = reply.data;
  if (!id) return null;
  return (
    <Linked what="idea" reply={reply}>
      {idea && (
        <>
          <p className="su-note" role="status">
            Listed under {SECTION_LABELS[idea.section]}
          </p>
          <IdeaCard key={id} item={idea} />
        </>
      )}
    </Linked>
  );
}
