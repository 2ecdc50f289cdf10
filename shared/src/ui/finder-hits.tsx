import { type RefObject, useEffect, useRef, useState } from "react";
import type { Hit, HitKind } from "../model/hit.ts";
import { useCoreApi } from "./api.ts";
import { useCanOpen } from "./can-open.ts";
import { useHost } from "./host.ts";
import { useLastKnown } from "./last-known.ts";
import { ErrorText, Time } from "./primitives.tsx";
import { useLive } from "./queries.ts";
import "./finder-hits.css";

const GROUPS: Record<HitKind, string> = { agent: "Agents", item: "Items", goal: "Goals", idea: "Ideas", card: "Feed" };
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const TYPING_PAUSE = 80;
const LIST_ID = "su-hits";

/** The first reply to each search stays, so that no hit moves under the pointer or under Enter. */
function useFound(q: string) {
  const { search } = useCoreApi();
  const [asked, setAsked] = useState(q);
  useEffect(() => {
    const timer = setTimeout(setAsked, TYPING_PAUSE, q);
    return () => clearTimeout(timer);
  }, [q]);
  const [answered, setAnswered] = useState<string | null>(null);
  const { data, error } = useLive("status", search, answered === asked ? null : { query: { q: asked } }, {
    keepPrevious: false,
  });
  if (data && answered !== asked) setAnswered(asked);
  return { found: useLastKnown(data), answered, error };
}

interface Props {
  q: string;
  field: RefObject<HTMLInputElement | null>;
  /** Enter was pressed, perhaps before the hits for these words had come. */
  entered: boolean;
  onChosen(): void;
}

export function View({ q, field, entered, onChosen }: Props) {
  const { host } = useHost();
  const { found, answered, error } = useFound(q);
  const canOpen = useCanOpen();
  // A goal that needs the user is also an item, and both open the same details.
  const isRepeat = ({ kind, id }: Hit) => kind === "goal" && found?.hits.some((other) => other.id === `goal:${id}`);
  const hits = found?.hits.filter((hit) => canOpen(hit.href) && !isRepeat(hit)) ?? [];
  const list = useRef<HTMLDivElement>(null);
  // What the user has moved to stays chosen when the hits for their last letters arrive.
  const [cursor, setCursor] = useState<{ q: string; href?: string }>();
  const movedTo = hits.findIndex(({ href }) => cursor?.q === q && href === cursor.href);
  const active = Math.max(0, movedTo);
  const count = hits.length;

  function open({ href }: Hit) {
    onChosen();
    host.navigate(href);
  }
  const chosen = entered && (answered === q || movedTo >= 0) ? hits[active] : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for a choice
  useEffect(() => chosen && open(chosen), [chosen]);

  // The field is drawn before this list has loaded, and becomes its combobox here.
  useEffect(() => {
    const input = field.current;
    const attributes = {
      role: "combobox",
      "aria-autocomplete": "list",
      "aria-controls": LIST_ID,
      "aria-expanded": String(count > 0),
      "aria-activedescendant": count > 0 ? `${LIST_ID}-${active}` : "",
    };
    for (const [name, value] of Object.entries(attributes)) input?.setAttribute(name, value);
    function onKey(event: KeyboardEvent) {
      const step = STEPS[event.key];
      if (!step || count === 0 || event.isComposing) return;
      event.preventDefault();
      const index = (active + step + count) % count;
      setCursor({ q, href: hits[index]?.href });
      list.current?.querySelector(`#${LIST_ID}-${index}`)?.scrollIntoView({ block: "nearest" });
    }
    input?.addEventListener("keydown", onKey);
    return () => input?.removeEventListener("keydown", onKey);
  });

  const option = (hit: Hit) => {
    const index = hits.indexOf(hit);
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the field takes the keys
      <div
        key={hit.href}
        id={`${LIST_ID}-${index}`}
        role="option"
        tabIndex={-1}
        aria-selected={index === active}
        onPointerMove={() => index !== active && setCursor({ q, href: hit.href })}
        onClick={() => open(hit)}
      >
        <bdi className={`su-line ${hit.kind === "agent" ? "su-agent" : ""}`}>{hit.title}</bdi>{" "}
        <span className="su-note">{hit.at && <Time at={hit.at} />}</span>{" "}
        <span className="su-note su-line">
          {hit.kind !== "agent" && hit.agent && <span className="su-agent">{hit.agent} · </span>}
          {hit.label}
        </span>
      </div>
    );
  };
  const nothing = answered ? "Nothing has all of these words." : "Type a few words of what you are looking for.";
  return (
    <>
      <div
        key={answered}
        ref={list}
        id={LIST_ID}
        className="su-hits"
        role="listbox"
        aria-label="Found"
        hidden={count === 0}
      >
        {[...new Set(hits.map(({ kind }) => kind))].map((kind) => (
          // biome-ignore lint/a11y/useSemanticElements: a listbox takes no fieldset
          <div key={kind} role="group" aria-label={GROUPS[kind]}>
            <p aria-hidden>{GROUPS[kind]}</p>
            {hits.filter((hit) => hit.kind === kind).map(option)}
          </div>
        ))}
      </div>
      <div className="su-hits-foot su-note">
        <ErrorText>{error}</ErrorText>
        <p role="status">
          {found && !error && (count === 0 ? nothing : <span className="su-hidden">{count} found.</span>)}{" "}
          {found?.problems[0] && `Some records could not be searched: ${found.problems[0].message}`}
        </p>
        {count > 0 && <p className="su-desk-only">↑ ↓ to choose · Enter to open · Esc to close</p>}
      </div>
    </>
  );
}
