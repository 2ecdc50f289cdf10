import { Hono } from "hono";
import { inOneLook } from "../../hermes/cached-read.ts";
import { describeGaps, describePeriod, reportMarkdown } from "../../model/report-text.ts";
import { query } from "../../server/http.ts";
import type { Core } from "../core.ts";
import { reportRequest, requestedReport } from "./build.ts";
import { news, noteLook } from "./last-look.ts";

const BUDGET = 5;

export function reportRoutes(core: Core) {
  /** Collects first, so that a report agrees with one from the command. */
  const afresh = <T>(read: () => T) =>
    inOneLook(() => {
      for (const plugin of core.plugins) if (plugin.happened) plugin.tick?.(BUDGET);
      core.recorder.record("request", BUDGET);
      return read();
    });

  return new Hono()
    .get("/report", query(reportRequest), (c) => {
      const report = afresh(() => requestedReport(core, c.req.valid("query")));
      return c.json({
        report,
        markdown: reportMarkdown(report),
        period: describePeriod(report),
        gaps: describeGaps(report),
      });
    })
    .get("/news", (c) => c.json(afresh(() => news(core))))
    .post("/looked", (c) => {
      noteLook(core.suite);
      return c.json({});
    });
}
