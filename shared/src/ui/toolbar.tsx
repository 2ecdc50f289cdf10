import { Keyboard, ListFilter, Search, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Finder } from "./finder.tsx";
import { useLiveState, useNow } from "./live.ts";
import { useSetup } from "./notices.tsx";
import { Panel } from "./panel.tsx";
import { Badge, Time } from "./primitives.tsx";
import { useSetUrlParams, useUrlParam } from "./url-state.ts";

export type KeyHelp = [keys: string, meaning: string][];

const TYPING_PAUSE = 150;
// The poll returns every four seconds, so a longer silence means that nothing is being heard.
const LIVE_FOR = 8000;

const COMMON_KEYS: KeyHelp = [
  ["Esc", "Close, or leave a field"],
  ["/", "Search"],
  ["Ctrl/⌘ K", "Find anything"],
  ["g g", "Go to Goals"],
  ["g f", "Go to Feed"],
  ["g i", "Go to Ideas"],
  ["?", "This help"],
];

function SearchBox({ label }: { label: string }) {
  const setUrlParams = useSetUrlParams();
  const searched = useUrlParam("q");
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => {
      setUrlParams({ q: typed });
      setTyped(null);
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed, setUrlParams]);
  return (
    <label className="su-search">
      <Search aria-hidden />
      <input
        className="su-input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        data-page-key="/"
        value={typed ?? searched}
        onChange={({ target }) => setTyped(target.value)}
      />
    </label>
  );
}

/** A filter that lives in the URL parameter `name`. */
export function Filter({
  name,
  label,
  all,
  options,
}: {
  name: string;
  label: string;
  all: string;
  options: [value: string, label: string][];
}) {
  const setUrlParams = useSetUrlParams();
  const value = useUrlParam(name);
  const listed = value && !options.some(([option]) => option === value) ? [...options, [value, value]] : options;
  return (
    <select
      className="su-input"
      aria-label={label}
      value={value}
      onChange={({ target }) => setUrlParams({ [name]: target.value })}
    >
      <option value="">{all}</option>
      {listed.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function AgentFilter({ names }: { names: string[] }) {
  return (
    <Filter
      name="agent"
      label="Agent"
      all="All agents"
      options={[...new Set(names)].sort().map((name) => [name, name])}
    />
  );
}

export function Toggle({ name, children }: { name: string; children: ReactNode }) {
  const setUrlParams = useSetUrlParams();
  const isOn = useUrlParam(name) !== "";
  return (
    <button
      type="button"
      className="su-button"
      aria-pressed={isOn}
      onClick={() => setUrlParams({ [name]: isOn ? "" : "1" })}
    >
      {children}
    </button>
  );
}

function Freshness({ failing }: { failing: boolean }) {
  const { heardAt, error } = useLiveState((state) => state);
  const now = useNow(2000);
  const isLive = heardAt !== null && !error && now - heardAt < LIVE_FOR;
  if (failing || (error && heardAt === null))
    return (
      <span className="su-freshness" data-tone="bad">
        Not updating
      </span>
    );
  if (heardAt === null) return <span className="su-freshness">Connecting</span>;
  const checked = new Date(heardAt);
  return (
    <span
      className="su-freshness"
      data-tone={isLive ? "good" : "warn"}
      title={`Last checked at ${checked.toTimeString().slice(0, 8)}`}
    >
      {isLive ? (
        "Live"
      ) : (
        <span>
          Not live, last updated <Time at={checked.toISOString()} />
        </span>
      )}
    </span>
  );
}

export function Toolbar({
  search,
  filter,
  keys,
  failing,
  children,
}: {
  search: string;
  /** The tab's URL parameters that narrow it, with their values. */
  filter: Record<string, string>;
  keys: KeyHelp;
  failing: boolean;
  children: ReactNode;
}) {
  const [showsHelp, setShowsHelp] = useState(false);
  const label = useSetup()?.label;
  const setUrlParams = useSetUrlParams();
  const reset = () => setUrlParams(Object.fromEntries(Object.keys(filter).map((name) => [name, ""])));
  // On a phone the filters fold away, so that the list comes first.
  const [showsFilters, setShowsFilters] = useState(false);
  const inUse = Object.entries(filter).filter(([name, value]) => value && name !== "q").length;
  return (
    <div className="su-toolbar" data-folded={showsFilters ? undefined : ""}>
      <SearchBox label={search} />
      <button
        type="button"
        className="su-button su-filters-button"
        aria-label={inUse > 0 ? `Filters, ${inUse} in use` : "Filters"}
        aria-expanded={showsFilters}
        onClick={() => setShowsFilters(!showsFilters)}
      >
        <ListFilter aria-hidden /> {inUse || ""}
      </button>
      {children}
      {Object.values(filter).some(Boolean) && (
        <button type="button" className="su-button su-quiet" aria-label="Reset filters" onClick={reset}>
          <X aria-hidden /> Reset
        </button>
      )}
      <div className="su-toolbar-end">
        {label && <Badge tone="warn">{label}</Badge>}
        <Freshness failing={failing} />
        <Finder />
        <button
          type="button"
          className="su-icon-button su-desk-only"
          aria-label="Keyboard shortcuts"
          title="Keyboard shortcuts (?)"
          data-page-key="?"
          onClick={() => setShowsHelp(!showsHelp)}
        >
          <Keyboard aria-hidden />
        </button>
      </div>
      {showsHelp && (
        <Panel label="Keyboard shortcuts" onClose={() => setShowsHelp(false)}>
          <dl className="su-keys">
            {[["j / k", "Next and previous"], ...keys, ...COMMON_KEYS].map(([key, meaning]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      )}
    </div>
  );
}
