import { hitOf } from "@standup/shared/model/hit.ts";
import { type AgentReport, type Happening, KINDS, type Kind } from "@standup/shared/model/report.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { type Span, timeZone, useSpan } from "@standup/shared/ui/period-picker.tsx";
import type { Tone } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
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
  why?: string;
  to?: string;
}

/** One line of a report: who or what happened, to what, and why. */
export function ReportLine({ lead, tone, title, why, to }: LineProps) {
  const words = (
    <>
      <span className="su-report-lead su-line su-toned" data-tone={tone}>
        {lead}
      </span>{" "}
      <bdi className="su-lines">{title}</bdi> {why && <bdi className="su-note su-line">{why}</bdi>}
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

/** What an agent achieved, completed and posted, and what failed. Only a failure gives its cause. */
export function WorkLines({ agent, span }: { agent: AgentReport; span: Span }) {
  const lines = KINDS.flatMap((kind) =>
    agent[kind].entries.map((each) => (
      <ReportLine
        key={each.id}
        lead={VERBS[kind][0]}
        tone={VERBS[kind][1]}
        title={each.title + (each.times > 1 ? ` (${each.times} times)` : "")}
        why={kind === "failed" ? each.detail || each.label : undefined}
        to={cardHref(each)}
      />
    )),
  );
  const rest = KINDS.flatMap((kind) => {
    const more = agent[kind].count - agent[kind].entries.length;
    return more > 0 ? `${more} more ${kind}` : [];
  });
  const feed = `/feed?${new URLSearchParams(Object.entries({ agent: agent.name, ...span }).filter(([, value]) => value))}`;
  return (
    <>
      {lines}
      {rest.length > 0 && <ReportLine lead="And" title={rest.join(", ")} to={feed} />}
    </>
  );
}
