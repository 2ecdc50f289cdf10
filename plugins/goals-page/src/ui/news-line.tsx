import { MINUTE } from "@standup/shared/model/time.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { useHost } from "@standup/shared/ui/host.ts";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { Time } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { ChevronRight } from "lucide-react";
import { useEffect } from "react";
import { useViews } from "./view-params.ts";
import "./news-line.css";

/** Keeps each figure on one line with its word. */
export const unbroken = (totals: string) => totals.replace(/(\d) /g, "$1\u00a0");

/** What happened since the user last looked. Its room is there from the start, so its words move nothing. */
export function NewsLine({ afterRows }: { afterRows: boolean }) {
  const { host } = useHost();
  const core = useCoreApi();
  const isDue = useLiveState(({ pulse }) => afterRows && pulse !== null);
  const { data: news, error, refetch } = useLive("feed", core.news, isDue ? {} : null);
  const { showReport } = useViews();
  useEffect(() => {
    if (!isDue) return;
    // A look that is not noted only makes the next line cover more.
    const note = () => core.looked.$post().catch(() => {});
    const look = () => host.isHidden() || note().then(() => refetch());
    void (host.isHidden() || note());
    const timer = setInterval(look, MINUTE);
    const stopListening = host.onVisibilityChange(() => (host.isHidden() ? note() : look()));
    return () => {
      clearInterval(timer);
      stopListening();
      void (host.isHidden() || note());
    };
  }, [isDue, host, core, refetch]);

  const since = news && !news.isFirstLook ? news.since : "24h";
  return (
    <button
      type="button"
      className="su-news"
      aria-haspopup="dialog"
      title="Open the report (R)"
      data-page-key="R"
      onClick={() => showReport({ since, until: "" })}
    >
      <span className="su-note">
        {news &&
          (news.isFirstLook ? (
            "In the last 24 hours"
          ) : (
            <>
              Since you last looked, <Time at={since} />
            </>
          ))}
        {news?.incomplete && " (may be incomplete)"}
      </span>{" "}
      <span className="su-line">{error ? "What happened could not be read" : news && unbroken(news.line)}</span>{" "}
      <span className="su-note">
        Report <ChevronRight aria-hidden />
      </span>
    </button>
  );
}
