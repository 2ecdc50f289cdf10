import type { Details } from "@standup/shared/model/details.ts";
import type { Item } from "@standup/shared/model/status.ts";
import { AnswerBox } from "@standup/shared/ui/answer-box.tsx";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { useLastKnown } from "@standup/shared/ui/last-known.ts";
import { ChatLink, PageLink } from "@standup/shared/ui/links.tsx";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { Markdown } from "@standup/shared/ui/markdown.tsx";
import { Badge, ErrorText, Time, Warning } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { MessageSquare } from "lucide-react";
import { Part } from "./part.tsx";
import { useSelect } from "./selection.ts";
import { SetAsideButtons } from "./set-aside-buttons.tsx";

const PAGE_NAMES = { "/cron": "Cron", "/ideas": "Ideas", "/kanban": "Kanban" };

export const SETTLED = "This no longer needs anything from you.";

/** Null once its cause is gone. */
export function useItem(id: string | null) {
  const { data, error } = useLive("status", useCoreApi().item, id ? { query: { id } } : null, { keepPrevious: false });
  return { data: data?.listed === false ? null : data, error };
}

function Background({ details: { said, facts } }: { details: Details }) {
  return (
    <>
      <Part title="Last messages">
        {said.length > 0 &&
          said.map(({ author, at, text, tree }) => (
            <div key={`${at} ${text}`}>
              <p className="su-meta">
                <span className="su-agent">{author}</span> {at && <Time at={at} />}
              </p>
              <Markdown text={text} tree={tree} />
            </div>
          ))}
      </Part>
      {facts.map(([label, value]) => (
        <Part key={label} title={label}>
          {value}
        </Part>
      ))}
    </>
  );
}

/** `listed` shows until the whole item arrives, so that an answer typed at once is not lost. */
export function ItemDetails({ id, listed }: { id: string; listed: Item | undefined }) {
  const select = useSelect();
  const { data: whole, error } = useItem(id);
  const current = whole === undefined ? listed : whole;
  const item = useLastKnown(current);
  const answering = useUrlParam("answering") !== "";
  const hasIdeas = useLiveState(({ plugins }) => plugins.includes("ideas"));
  if (!item) return current === null ? <p>{SETTLED}</p> : <ErrorText>{error}</ErrorText>;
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
      <AnswerBox question={current?.question} about={item.title} autoFocus={answering} onAnswered={() => select({})} />
      {item.links.sessionId && (
        <div className="su-actions">
          <ChatLink className="su-button su-primary" agent={item.agent} sessionId={item.links.sessionId} data-key="c">
            <MessageSquare aria-hidden /> Open chat
          </ChatLink>
        </div>
      )}
      {current ? <SetAsideButtons item={current} /> : <Warning>{SETTLED}</Warning>}
      {current && !item.question?.whyNot && (
        <p className="su-note">
          {item.nextStep}{" "}
          {page && (
            <PageLink className="su-text-button" to={page}>
              Open {PAGE_NAMES[page]}
            </PageLink>
          )}
        </p>
      )}
      {whole && <Background details={whole.details} />}
    </>
  );
}
