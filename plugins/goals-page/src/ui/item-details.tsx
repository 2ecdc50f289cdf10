import type { Item } from "@standup/shared/model/status.ts";
import { AnswerBox } from "@standup/shared/ui/answer-box.tsx";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { Badge, ErrorText, PageLink, Time } from "@standup/shared/ui/primitives.tsx";
import { useLive, withParams } from "@standup/shared/ui/queries.ts";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { select } from "./selection.ts";
import { SetAsideButtons } from "./set-aside-buttons.tsx";

const PAGE_NAMES = { "/cron": "Cron", "/ideas": "Ideas", "/kanban": "Kanban" };

/** Null once its cause is gone. */
export const useItem = (id: string | null) =>
  useLive<Item | null>("status", id && withParams("item", { id }), { keepPrevious: false });

/** `listed` shows until the whole item arrives, so that an answer typed at once is not lost. */
export function ItemDetails({ id, listed }: { id: string; listed: Item | undefined }) {
  const { data: item = listed, error } = useItem(id);
  const answering = useUrlParam("answering") !== "";
  const hasIdeas = useLiveState(({ plugins }) => plugins.includes("ideas"));
  if (item === null) return <p>This no longer needs anything from you.</p>;
  if (!item) return <ErrorText>{error}</ErrorText>;
  const page = item.links.page === "/ideas" && !hasIdeas ? "/kanban" : item.links.page;
  return (
    <>
      <ErrorText>{error}</ErrorText>
      <div className="su-stack">
        <h3 className="su-detail-title" dir="auto">
          {item.title}
        </h3>
        <div className="su-meta">
          <Badge tone="warn">{item.label}</Badge>
          <span className="su-agent">{item.agent}</span>
          {item.since && <Time at={item.since} />}
        </div>
      </div>
      <p className="su-callout su-written" dir="auto">
        {item.evidence}
      </p>
      {item.question && <AnswerBox question={item.question} autoFocus={answering} onAnswered={() => select({})} />}
      <SetAsideButtons item={item} />
      {!item.question?.whyNot && (
        <p className="su-note">
          {item.nextStep}{" "}
          {page && (
            <PageLink className="su-text-button" to={page}>
              Open {PAGE_NAMES[page]}
            </PageLink>
          )}
        </p>
      )}
    </>
  );
}
