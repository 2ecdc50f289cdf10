import { describeDoing, isQuiet, type TeamLine } from "@standup/shared/model/status.ts";
import type { StatusScreen } from "@standup/shared/standup/status-view.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { Badge, Fold, Heading, More, Time } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { CircleAlert, Hand } from "lucide-react";
import { useState } from "react";
import { useViews } from "./view-params.ts";

const FITS_UNFOLDED = 16;

function Line({ line, chosen }: { line: TeamLine; chosen: string }) {
  const { name, state, error, doing, idle, down, lastActivityAt, needsYou, attention } = line;
  const { showAgent } = useViews();
  const isChosen = (useUrlParam("team") || chosen) === name;
  const trouble = error || down ? "bad" : doing?.state === "resumed" ? "warn" : undefined;
  return (
    <li>
      <button
        type="button"
        className="su-team-line"
        aria-haspopup="dialog"
        aria-current={isChosen}
        title={error ?? undefined}
        onClick={() => showAgent(name)}
      >
        <span
          className="su-team-dot"
          data-tone={trouble ?? (idle ? undefined : "good")}
          data-idle={idle || undefined}
        />
        <span className="su-agent su-line">{name}</span>
        <span
          className="su-team-doing su-line"
          data-idle={idle || undefined}
          data-tone={trouble}
          title={error ?? describeDoing(line)}
        >
          {state === "stale" && (
            <>
              <Badge tone="bad">Stale</Badge>{" "}
            </>
          )}
          {doing && !idle && !down && <span className="su-team-kind">{doing.kind} </span>}
          {describeDoing(line)}
        </span>
        <span className="su-note">{lastActivityAt && <Time at={lastActivityAt} />}</span>
        <span className="su-team-count su-toned" data-tone="warn" title="Needs you">
          {needsYou > 0 && (
            <>
              <Hand aria-hidden />
              {needsYou}
              <span className="su-hidden"> need you</span>
            </>
          )}
        </span>
        <span className="su-team-count su-note" title="May need attention">
          {attention > 0 && (
            <>
              <CircleAlert aria-hidden />
              {attention}
              <span className="su-hidden"> may need attention</span>
            </>
          )}
        </span>
      </button>
    </li>
  );
}

export function TeamView({ status, chosen }: { status: StatusScreen; chosen: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const whole = useLive("status", useCoreApi().team, showsAll && status.moreAgents > 0 ? {} : null).data?.items;
  const lines = [...(whole ?? status.agents), ...status.lanes];
  const total = status.agents.length + status.moreAgents + status.lanes.length;
  const folds = total > FITS_UNFOLDED;
  const busy = folds ? lines.filter((line) => !isQuiet(line)) : lines;
  const { rows } = useRows(showsAll ? busy : busy.slice(0, FITS_UNFOLDED), ({ name }) => name);
  const shown = rows.map(({ item }) => item);
  const idleCount = folds ? status.quietAgents : 0;
  const list = (some: TeamLine[]) => (
    <ul>
      {some.map((line) => (
        <Line key={line.name} line={line} chosen={chosen} />
      ))}
    </ul>
  );
  return (
    <section className="su-team" aria-label="Team">
      <Heading title="Team" count={status.agents.length + status.moreAgents} />
      <div className="su-card">
        {list(shown)}
        <More left={total - idleCount - shown.length} showMore={() => setShowsAll(true)} />
      </div>
      <Fold title="Idle" count={idleCount} onOpen={() => setShowsAll(true)}>
        <div className="su-card">{list(lines.filter(isQuiet))}</div>
      </Fold>
    </section>
  );
}
