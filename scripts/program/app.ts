import { inOneLook } from "@standup/shared/hermes/cached-read.ts";
import { type ErrorKind, messageOf, StandupError } from "@standup/shared/model/errors.ts";
import type { SuiteOptions } from "@standup/shared/server/suite.ts";
import { Clock } from "@standup/shared/standup/clock.ts";
import { keepNotes } from "@standup/shared/standup/notes/export.ts";
import { coreRoutes } from "@standup/shared/standup/routes.ts";
import { Hono } from "hono";
import { remedy, typedCommand } from "./install/layout.ts";
import { wire } from "./wiring.ts";

const STATUS = {
  invalid: 400,
  "not-found": 404,
  conflict: 409,
  limit: 429,
  unavailable: 503,
} as const satisfies Record<ErrorKind, number>;

/** All three plugins' routes, under `/<plugin>/`. */
export function createApp(options: SuiteOptions) {
  const log = options.log ?? ((line: string) => console.error(`hermes-standup: ${line}`));
  const core = wire({ ...options, log }, "service");
  const clock = new Clock(core);
  const common = coreRoutes(core, clock, typedCommand(options.root));

  const app = new Hono()
    .post("*", async (c, next) => {
      // A form on another site cannot send this type, so it cannot borrow the dashboard's cookie.
      if (!c.req.header("content-type")?.startsWith("application/json"))
        throw new StandupError("invalid", "Send the body as application/json.");
      await next();
      clock.tickIn(0);
    })
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .onError((error, c) => {
      if (error instanceof StandupError) return c.json({ error: error.message }, STATUS[error.kind]);
      log(error.stack ?? messageOf(error));
      return c.json({ error: `${messageOf(error)}. ${remedy(options.root, "doctor")}` }, 500);
    });
  const routed = Promise.all(
    core.plugins.map(async ({ name, routes }) => app.route(`/${name}`, await routes()).route(`/${name}`, common)),
  );

  let stopNotes: (() => void) | undefined;
  let ready: Promise<unknown> = routed;
  return {
    fetch: (request: Request) =>
      ready.then(() => (request.method === "GET" ? inOneLook(() => app.fetch(request)) : app.fetch(request))),
    start(): void {
      stopNotes = keepNotes(core);
      ready = Promise.all([routed, clock.start()]);
    },
    close(): void {
      stopNotes?.();
      clock.stop();
      core.suite.store.close();
    },
  };
}
