import type { PluginName } from "../model/plugin-names.ts";
import { Boundary } from "./boundary.tsx";
import { dashboardHost } from "./dashboard-host.ts";
import { HostContext, TABS, useHost } from "./host.ts";
import { PageLink } from "./links.tsx";
import { useAttached, useLiveState } from "./live.ts";
import "./tokens.css";
import "./chip.css";

type Place = "sidebar" | "floating";

const FITS_LARGE = 11;

const short = (count: number) => (count > 999 ? "999+" : String(count));

/** The counts, on every dashboard page. Each plugin brings a chip, and the first to arrive shows. */
function Chip({ place }: { place: Place }) {
  const { host, plugin } = useHost();
  useAttached(plugin, host);
  const { pulse, error, plugins } = useLiveState((state) => state);
  if (plugins[0] !== plugin || !(pulse ?? error)) return null;

  // An unknown count must never read as zero.
  const link = (to: PluginName, count: number | null | undefined, one: string, many: string, mayBeLow = false) => {
    const known = error ? null : (count ?? null);
    const title = error ?? (mayBeLow ? "Some records could not be read, so there may be more" : undefined);
    const tone = to === "goals-page" && (known !== 0 || mayBeLow) ? "warn" : undefined;
    const text =
      known === null
        ? `? ${many}`
        : `${short(known)}${mayBeLow && known < 1000 ? "+" : ""} ${known === 1 ? one : many}`;
    return (
      plugins.includes(to) && (
        <PageLink
          to={TABS[to].path}
          data-for={to}
          data-tone={tone}
          data-long={text.length > FITS_LARGE || undefined}
          title={title}
        >
          {text}
        </PageLink>
      )
    );
  };

  return (
    <nav className="su su-chip" data-place={place} aria-label="Team summary">
      {link("goals-page", pulse?.needsYou, "needs you", "need you", pulse?.incomplete)}
      {link("feed", pulse?.unread, "unread", "unread")}
      {link("ideas", pulse?.openIdeas, "idea", "ideas")}
    </nav>
  );
}

export const View = ({ plugin, place }: { plugin: PluginName; place: Place }) => (
  <Boundary silent>
    <HostContext value={{ host: dashboardHost, plugin }}>
      <Chip place={place} />
    </HostContext>
  </Boundary>
);
