import type { AgentPage, Duty } from "@standup/shared/model/agent-page.ts";
import { describeCost } from "@standup/shared/model/cost.ts";
import type { Hit } from "@standup/shared/model/hit.ts";
import { describeTotals, newsCount } from "@standup/shared/model/report.ts";
import { describeDoing, type Status, type TeamLine } from "@standup/shared/model/status.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { useCanOpen } from "@standup/shared/ui/can-open.ts";
import { ChatLink, PageLink } from "@standup/shared/ui/links.tsx";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { Problems, useSetup } from "@standup/shared/ui/notices.tsx";
import { PeriodPicker } from "@standup/shared/ui/period-picker.tsx";
import { Badge, ErrorText, Fold, More, Time, type Tone } from "@standup/shared/ui/primitives.tsx";
import { useLive, useMore } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { MessageSquare } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useAlsoOn } from "./also-on.ts";
import { CopyButton } from "./copy-button.tsx";
import { GiveWork } from "./give-work.tsx";
import { unbroken } from "./news-line.tsx";
import { useReport, WorkLines } from "./report-parts.tsx";
import { itemHref, ViewLink } from "./view-link.tsx";
import { useViews } from "./view-params.ts";
import "./agent.css";

type Entry = Pick<Hit, "id" | "title" | "label" | "at" | "href"> & { tone?: Tone; why?: string; dueAt?: string | null };

interface ListProps {
  title: string;
  entries: Entry[];
  count?: number;
  /** The page that has the rest of them. */
  all?: string | false;
  children?: ReactNode;
}

/** With nothing in it, it is left out. */
function List({ title, entries, count, all, children }: ListProps) {
  const { rows, ref } = useRows(entries, ({ id }) => id);
  const headingId = useId();
  if (rows.length === 0) return null;
  return (
    <section aria-labelledby={headingId}>
      <div className="su-report-head">
        <h4 id={headingId}>
          {title} {count !== undefined && <span className="su-count">{count}</span>}
        </h4>
        {all && (
          <PageLink className="su-text-button" to={all} aria-label={`See all: ${title}`}>
            See all
          </PageLink>
        )}
      </div>
      <div className="su-card">
        <ul ref={ref}>
          {rows.map(({ item: { id, title, label, at, href, tone, why, dueAt }, close }) => (
            <li key={id}>
              <ViewLink className="su-entry" to={href} data-row={id}>
                <bdi className="su-lines">{title}</bdi> <span className="su-note">{at && <Time at={at} />}</span>{" "}
                <span className="su-note su-line">
                  <span className="su-toned" data-tone={close ? undefined : tone}>
                    {close ? "No longer listed here" : label}
                  </span>
                  {why && <bdi> · {why}</bdi>}
                  {dueAt && (
                    <>
                      {" "}
                      · next run <Time at={dueAt} />
                    </>
                  )}
                </span>
              </ViewLink>
            </li>
          ))}
        </ul>
        {children}
      </div>
    </section>
  );
}

function Items({
  status,
  agent,
  list,
  title,
}: {
  status: Status;
  agent: string;
  list: "needsYou" | "attention";
  title: string;
}) {
  const count = status.counts[list];
  const more = useMore("status", useCoreApi().items, { list, agent }, status[list], count);
  const entries = more.items.map((item): Entry => {
    return { ...item, at: item.since, href: itemHref(item), why: item.evidence, tone: "warn" };
  });
  return (
    <List title={title} entries={entries} count={count}>
      <More {...more} />
    </List>
  );
}

function healthOf({ down, error, idle, doing }: TeamLine): [string, Tone] {
  if (down) return ["Down", "bad"];
  if (error) return ["Unreadable", "bad"];
  if (!idle) return ["Working", "good"];
  return doing?.state === "waiting" ? ["Waiting", "warn"] : ["Idle", undefined];
}

function Health({ page: { line, isProfile } }: { page: AgentPage }) {
  const [health, tone] = healthOf(line);
  const doing = describeDoing(line);
  return (
    <div>
      <div className="su-report-head">
        <h3 className="su-detail-title su-agent">{line.name}</h3>
        {isProfile && (
          <ChatLink className="su-button su-quiet" agent={line.name} sessionId="" data-key="c">
            <MessageSquare aria-hidden /> New chat
          </ChatLink>
        )}
      </div>
      <div className="su-meta">
        <Badge tone={tone}>{health}</Badge>
        {line.lastActivityAt && (
          <span>
            last active <Time at={line.lastActivityAt} />
          </span>
        )}
        {!isProfile && <span>takes kanban tasks, but is no Hermes profile</span>}
      </div>
      {doing !== health && (
        <p className="su-agent-doing" dir="auto">
          {doing}
        </p>
      )}
      {line.down && (
        <ViewLink className="su-text-button" to={`/goals?${new URLSearchParams({ item: line.down.itemId })}`}>
          Why, and what to do
        </ViewLink>
      )}
    </div>
  );
}

function Results({ name, reply, isOpen }: { name: string; isOpen: boolean; reply: ReturnType<typeof useReport> }) {
  const { showAgent } = useViews();
  const { span, data, dataPath, error } = reply;
  const agent = data?.report.agents[0];
  return (
    <section aria-label="Results and cost">
      <div className="su-report-head">
        <h4>Results and cost</h4>
      </div>
      <div className="su-report-controls su-actions">
        <PeriodPicker span={span} onChange={(next) => showAgent(name, next)} />
        <CopyButton markdown={data?.markdown} />
      </div>
      <ErrorText>{error}</ErrorText>
      {data && agent && (
        <div className="su-agent-results">
          <p>
            {unbroken(describeTotals(data.report.totals))}
            {agent.cost?.usd === 0 && !agent.cost.included && ` · ${describeCost(agent.cost)}`}
          </p>
          {data.gaps && (
            <p className="su-note su-toned" data-tone="warn">
              {data.gaps}
            </p>
          )}
          <Fold title="What happened" count={newsCount(agent)} open={isOpen}>
            <ul>
              <WorkLines key={dataPath} agent={agent} span={span} />
            </ul>
          </Fold>
        </div>
      )}
    </section>
  );
}

const toned = (duties: Duty[]) => duties.map((duty): Entry => ({ ...duty, tone: duty.troubled ? "bad" : undefined }));

export function AgentView({ name }: { name: string }) {
  const core = useCoreApi();
  const { data: page, error, isGone, refetch } = useLive("status", core.agent, { query: { name } });
  useAlsoOn(["goals", "feed", "ideas"], refetch);
  const lists = useLive("status", core.status, { query: { agent: name } });
  const report = useReport("7d", name);
  // One who comes from the report has come for the results.
  const isFromReport = useUrlParam("report") !== "";
  const canOpen = useCanOpen();
  const setup = useSetup();
  const isCutOff = useLiveState((state) => state.error !== null);
  const hasRest = (lists.data ?? lists.error) && (report.data ?? report.error) && (setup ?? isCutOff);
  // All at once, so that no part pushes another down as it arrives.
  if (isGone || !page || !hasRest) return <ErrorText>{error}</ErrorText>;
  const { counts } = page;
  const results = <Results name={name} reply={report} isOpen={isFromReport} />;
  const filtered = (path: string) => `${path}?${new URLSearchParams({ agent: name })}`;
  return (
    <div className="su-report su-agent-page">
      <ErrorText>{error ?? lists.error}</ErrorText>
      <Health page={page} />
      <Problems problems={page.problems} />
      {setup?.startsWork && page.isProfile && canOpen("/ideas") && <GiveWork agent={name} />}
      {isFromReport && results}
      {lists.data && <Items status={lists.data} agent={name} list="needsYou" title="Needs you" />}
      {lists.data && <Items status={lists.data} agent={name} list="attention" title="May need attention" />}
      <List
        title="Running tasks"
        entries={toned(page.working)}
        count={counts.working}
        all={counts.working > page.working.length && "/kanban"}
      />
      <List
        title="Queued tasks"
        entries={toned(page.queued)}
        count={counts.queued}
        all={counts.queued > page.queued.length && "/kanban"}
      />
      {counts.working + counts.queued === 0 && page.problems.length === 0 && (
        <p className="su-note">No kanban task is running or queued.</p>
      )}
      {!isFromReport && results}
      <List title="Goals" entries={page.goals} all={filtered("/goals")} />
      <List
        title="Jobs"
        entries={toned(page.jobs)}
        count={counts.jobs}
        all={counts.jobs > page.jobs.length && "/cron"}
      />
      {canOpen("/feed") && <List title="Recent cards" entries={page.cards} all={filtered("/feed")} />}
      {canOpen("/ideas") && <List title="Ideas" entries={page.ideas} all={filtered("/ideas")} />}
    </div>
  );
}
