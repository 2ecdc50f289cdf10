import { useState } from "react";
import { ErrorText } from "./primitives.tsx";
import { useUrlParam } from "./url-state.ts";
import "./period-picker.css";

/** Both ends as the commands take them, such as 7d or 2026-03-01. An open end is empty. */
export type Span = Record<"since" | "until", string>;
export type NamedSpan = Span & { label: string };

const PRESETS: NamedSpan[] = [
  { label: "Last 24 hours", since: "24h", until: "" },
  { label: "Today", since: "today", until: "" },
  { label: "Yesterday", since: "yesterday", until: "yesterday" },
  { label: "Last 7 days", since: "7d", until: "" },
  { label: "Last 30 days", since: "30d", until: "" },
];
const DATES = "Dates…";
const ENDS = { since: "From", until: "To" };
const EARLIEST = "2000-01-01";

const isDay = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text);

const shown = (end: string) =>
  end.includes("T") ? new Date(end).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }) : end;

export const useSpan = (): Span => ({ since: useUrlParam("since"), until: useUrlParam("until") });

/** Days are those of the browser, like every time on the page. */
export const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

function Dates({ span, onChange }: { span: Span; onChange(span: Span): void }) {
  // Days that make no period yet, as while a year is being typed, stay out of the address.
  const [unfinished, setUnfinished] = useState<Span | null>(null);
  const days = unfinished ?? { since: isDay(span.since) ? span.since : "", until: isDay(span.until) ? span.until : "" };
  const today = new Date().toLocaleDateString("sv");
  const isTyped = ({ since, until }: Span) => [since, until].every((day) => !day || day >= EARLIEST);
  const faultOf = ({ since, until }: Span) =>
    since > today ? "The first day is still to come." : until && since > until && "The first day is after the last.";
  function change(next: Span) {
    const isPeriod = isTyped(next) && !faultOf(next);
    setUnfinished(isPeriod ? null : next);
    if (isPeriod) onChange(next);
  }
  return (
    <div className="su-dates su-actions">
      {(["since", "until"] as const).map((end) => (
        <label key={end} className="su-note">
          {ENDS[end]}
          <input
            type="date"
            className="su-input"
            max="9999-12-31"
            value={days[end]}
            onChange={({ target }) => change({ ...days, [end]: target.value })}
          />
        </label>
      ))}
      <ErrorText>{isTyped(days) && faultOf(days)}</ErrorText>
    </div>
  );
}

/** `first` comes before the usual periods. */
export function PeriodPicker({ span, first, onChange }: { span: Span; first?: NamedSpan; onChange(span: Span): void }) {
  const keyOf = ({ since, until }: Span) => `${since} ${until}`;
  // The span under which dates were asked for. Reset or Back leads to another, and so closes them.
  const [datesFor, setDatesFor] = useState<string | null>(null);
  const [lastKey, setLastKey] = useState(keyOf(span));
  if (lastKey !== keyOf(span)) {
    setLastKey(keyOf(span));
    if (datesFor !== keyOf(span)) setDatesFor(null);
  }
  const named = first ? [first, ...PRESETS] : PRESETS;
  const inDays = [span.since, span.until].every((end) => !end || isDay(end));
  const other = [span.since && `From ${shown(span.since)}`, span.until && `to ${shown(span.until)}`].join(" ").trim();
  const known = named.find((each) => keyOf(each) === keyOf(span))?.label;
  const chosen = datesFor === null ? (known ?? (inDays ? DATES : other)) : DATES;
  function choose(label: string) {
    const preset = named.find((each) => each.label === label);
    setDatesFor(label === DATES ? keyOf(span) : null);
    if (preset) onChange({ since: preset.since, until: preset.until });
  }
  function chooseDays(days: Span) {
    setDatesFor(keyOf(days));
    onChange(days);
  }
  return (
    <>
      <select className="su-input" aria-label="Period" value={chosen} onChange={({ target }) => choose(target.value)}>
        {[...new Set([...named.map(({ label }) => label), chosen, DATES])].map((label) => (
          <option key={label}>{label}</option>
        ))}
      </select>
      {chosen === DATES && <Dates span={span} onChange={chooseDays} />}
    </>
  );
}
