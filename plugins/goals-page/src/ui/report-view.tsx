import {
  type AgentReport,
  describeTotals,
  hasNews,
  isUnderWay,
  KINDS,
  type Listing,
  overhead,
} from "@standup/shared/model/report.ts";
import type { Item } from "@standup/shared/model/status.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { Problems } from "@standup/shared/ui/notices.tsx";
import { PeriodPicker, type Span } from "@standup/shared/ui/period-picker.tsx";
import { ErrorText } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { ChevronRight, RefreshCw } from "lucide-react";
import { type MouseEvent, useState } from "react";
import { CopyButton } from "./copy-button.tsx";
import { unbroken } from "./news-line.tsx";
import { ReportLine, useReport, WorkLines } from "./report-parts.tsx";
import { itemHref } from "./view-link.tsx";
import { useViews } from "./view-params.ts";

/** The page beneath has both lists whole, so the report only begins them. */
const ITEMS_AT_FIRST = { needsYou: 3, attention: 0 };

/** There the report must read in a minute, so each entry is one line, and a tap on its agent gives the rest. */
const isPhone = () => matchMedia("(max-width: 1023px)").matches;

function Items({ title, items, atFirst }: { title: string; items: Listing<Item>; atFirst: number }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items.entries : items.entries.slice(0, atFirst);
  const unlisted = items.count - items.entries.length;
  if (items.count === 0) return null;
  return (
    <section className="su-report-part" aria-label={`${title} now`}>
      <div className="su-report-head">
        <h3>
          {title} <span className="su-count">{items.count}</span>
        </h3>
        {items.entries.length > atFirst && (
          <button
            type="button"
            className="su-text-button"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? "Show less" : atFirst > 0 ? `Show ${items.count - atFirst} more` : "Show"}
          </button>
        )}
      </div>
      <ul>
        {shown.map((item) => (
          <ReportLine
            key={item.id}
            lead={<span className="su-agent">{item.agent}</span>}
            title={item.title}
            why={
              !isPhone() && (item.evidence.includes(item.title.slice(0, 30)) ? item.label : item.evidence || item.label)
            }
            to={itemHref(item)}
          />
        ))}
      </ul>
      {showsAll && unlisted > 0 && <p className="su-note">The Goals tab lists the other {unlisted}.</p>}
    </section>
  );
}

function Agent({ agent, span }: { agent: AgentReport; span: Span }) {
  const { name, underWay, down } = agent;
  const { showAgent } = useViews();
  // The list changes only when the reader asks, and is then drawn afresh, in its own order.
  const ids = KINDS.flatMap((kind) => agent[kind].entries.map(({ id }) => id)).join();
  const isBrief = isPhone();
  return (
    <section className={`su-report-part ${isBrief ? "su-brief" : ""}`} aria-label={name}>
      <h3>
        <button
          type="button"
          className={`su-report-head ${isBrief ? "su-opener" : ""}`}
          aria-haspopup="dialog"
          onClick={() => showAgent(name, span)}
        >
          <span className="su-agent su-line">{name}</span>{" "}
          <span className="su-note">{overhead(agent).join(" · ")}</span>
          <ChevronRight aria-hidden />
        </button>
      </h3>
      <ul>
        {down && <ReportLine lead="Down" tone="bad" title={down} />}
        <WorkLines key={ids} agent={agent} span={span} isBrief={isBrief} />
        {underWay && isUnderWay(agent) && (
          <ReportLine
            lead="Under way"
            title={underWay.title + (underWay.others ? ` (and ${underWay.others} more)` : "")}
          />
        )}
      </ul>
    </section>
  );
}

export function ReportView({ isCovered }: { isCovered: boolean }) {
  const { showReport } = useViews();
  const news = useLive("feed", useCoreApi().news, {}).data;
  const { span, data: latest, dataPath, error } = useReport("24h");
  // It is read from top to bottom, so what happens meanwhile waits until the reader asks, or has looked away.
  const [held, hold] = useState({ reply: latest, dataPath });
  if (latest !== held.reply && (dataPath !== held.dataPath || isCovered)) hold({ reply: latest, dataPath });
  const { reply } = held;
  const told = (of: typeof reply) => JSON.stringify({ ...of?.report, period: null, gaps: null });
  const isBehind = told(latest) !== told(reply);
  function update({ currentTarget }: MouseEvent) {
    currentTarget.closest("dialog")?.focus();
    hold({ reply: latest, dataPath });
  }
  const report = reply?.report;
  const quiet = report?.agents.filter((agent) => !hasNews(agent)) ?? [];
  const lastLook =
    news && !news.isFirstLook ? { label: "Since you last looked", since: news.since, until: "" } : undefined;
  return (
    <div className="su-report">
      <div className="su-report-controls su-actions">
        <PeriodPicker span={span} first={lastLook} onChange={showReport} />
        <CopyButton markdown={reply?.markdown} />
      </div>
      <ErrorText>{error}</ErrorText>
      {report && (
        <>
          <div>
            <div className="su-report-head">
              <p className="su-note su-report-period">{reply.period}</p>
              <div aria-live="polite">
                {isBehind && (
                  <button type="button" className="su-button" data-key="n" onClick={update}>
                    <RefreshCw aria-hidden /> Update
                  </button>
                )}
              </div>
            </div>
            <p className="su-title">{unbroken(describeTotals(report.totals))}</p>
            {reply.gaps && (
              <p className="su-note su-toned" data-tone="warn">
                {reply.gaps}
              </p>
            )}
          </div>
          <Problems problems={report.problems} />
          {report.needsYou.count === 0 && (
            <p>{report.problems.length > 0 ? "Nothing that could be read needs you." : "Nothing needs you."}</p>
          )}
          <Items title="Needs you" items={report.needsYou} atFirst={ITEMS_AT_FIRST.needsYou} />
          <Items title="May need attention" items={report.attention} atFirst={ITEMS_AT_FIRST.attention} />
          {report.agents.filter(hasNews).map((agent) => (
            <Agent key={agent.name} agent={agent} span={span} />
          ))}
          {quiet.length > 0 && (
            <p className="su-note">
              No results:{" "}
              {quiet.map((agent) => agent.name + overhead(agent).join(", ").replace(/.+/, " ($&)")).join(", ")}
            </p>
          )}
        </>
      )}
    </div>
  );
}
