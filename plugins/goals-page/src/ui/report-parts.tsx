import { hitOf } from "@standup/shared/model/hit.ts";
import { type AgentReport, type Happening, KINDS, type Kind } from "@standup/shared/model/report.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { type Span, timeZone, useSpan } from "@standup/shared/ui/period-picker.tsx";
import type { Tone } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import type { ReactNode } from "react";
import { useAlsoOn } from "./also-on.ts";
import { ViewLink } from "./view-link.tsx";
import "./report.css";

const VERBS: Record<Kind, [verb: string, tone: Tone]> = {
  achieved: ["Achieved", "good"],
  completed: ["Completed", "good"],
  posted: ["Posted", undefined],
  failed: ["Failed", "bad"],
  unconfirmed: ["Unconfirmed", "warn"],
};

/** The report for the period in the address. It follows the two lists and the Feed, from which it is made. */
export function useReport(usualSince: string, agent = "") {
  const inAddress = useSpan();
  const span: Span = inAddress.since || inAddress.until ? inAddress : { since: usualSince, until: "" };
  // A last day alone means all up to it, as in the Feed.
  const since = span.since || "2000-01-01";
  const reply = useLive("status", useCoreApi().report, { query: { ...span, since, agent, timeZone } });
  useAlsoOn(["feed"], reply.refetch);
  return { span, ...reply };
}

interface LineProps {
  lead: ReactNode;
  tone?: Tone;
  title: string;
  why?: string | false;
  to?: string | false;
}

/** One line of a report: who or what happened, to what, and why. */
export function ReportLine({ lead, tone, title, why, to }: LineProps) {
  const words = (
    <>
      <span className="su-report-lead su-line su-toned" data-tone={tone}>
        {lead}
      </span>{" "}
      <bdi className="su-lines" title={title}>
        {title}
      </bdi>{" "}
      {why && <bdi className="su-note su-line">{why}</bdi>}
    </>
  );
  return (
    <li>
      {to ? (
        <ViewLink className="su-report-line" to={to}>
          {words}
        </ViewLink>
      ) : (
        <p className="su-report-line">{words}</p>
      )}
    </li>
  );
}

const cardHref = (each: Happening) => hitOf("card", { ...each, agent: null }).href;

/** What an agent achieved, completed and posted, and what failed. In brief, it has no causes and no links. */
export function WorkLines({ agent, span, isBrief = false }: { agent: AgentReport; span: Span; isBrief?: boolean }) {
  const { rows } = useRows(
    KINDS.flatMap((kind) => agent[kind].entries.map((each) => ({ ...each, kind }))),
    ({ id }) => id,
  );
  const rest = KINDS.flatMap((kind) => {
    const more = agent[kind].count - agent[kind].entries.length;
    return more > 0 ? `${more} more ${kind}` : [];
  });
  const filter = Object.entries({ agent: agent.name, ...span }).filter(([, value]) => value);
  return (
    <>
      {rows.map(({ item: { kind, ...each } }) => (
        <ReportLine
          key={each.id}
          lead={VERBS[kind][0]}
          tone={VERBS[kind][1]}
          title={(each.times > 1 ? `${each.times}× ` : "") + each.title}
          why={kind === "failed" && !isBrief && (each.detail || each.label)}
          to={!isBrief && cardHref(each)}
        />
      ))}
      {rest.length > 0 && (
        <ReportLine lead="And" title={rest.join(", ")} to={!isBrief && `/feed?${new URLSearchParams(filter)}`} />
      )}
    </>
  );
}
