import { feedRoutes } from "@standup/feed/server/routes.ts";
import { goalRoutes } from "@standup/goals-page/server/routes.ts";
import { ideaRoutes } from "@standup/ideas/server/routes.ts";
import { type ErrorKind, messageOf, StandupError } from "@standup/shared/model/errors.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import type { Setup } from "@standup/shared/model/wire.ts";
import { bodyOf } from "@standup/shared/server/http.ts";
import { answerSchema } from "@standup/shared/server/questions.ts";
import type { Suite, SuiteOptions } from "@standup/shared/server/suite.ts";
import { Hono } from "hono";
import { answerQuestion } from "./answer.ts";
import { remedy, typedCommand } from "./install/layout.ts";
import { createParts } from "./parts.ts";
import { Ticker } from "./pulse.ts";

const STATUS = {
  invalid: 400,
  "not-found": 404,
  conflict: 409,
  limit: 429,
  unavailable: 503,
} as const satisfies Record<ErrorKind, number>;

function setupOf({ team }: Suite): Setup {
  const { agents, settings } = team.roster();
  const working = agents.map(({ name, plugins }) => ({ name, plugins: plugins.current().value ?? [] }));
  const lacking = PLUGINS.map((plugin) => [
    plugin,
    working.filter(({ plugins }) => !plugins.includes(plugin)).map(({ name }) => name),
  ]);
  return {
    label: settings.label ?? null,
    command: typedCommand(team.context.root),
    lacking: Object.fromEntries(lacking),
  };
}

/** All three plugins' routes, under `/<plugin>/`. */
export function createApp(options: SuiteOptions) {
  const log = options.log ?? ((line: string) => console.error(`hermes-standup: ${line}`));
  const parts = createParts({ ...options, log }, "service");
  const { suite } = parts;
  const ticker = new Ticker(parts);

  // Under every plugin, because each must work when the other two are disabled.
  const common = new Hono()
    .get("/pulse", async (c) => c.json(await ticker.poll(c.req.query("after"))))
    .get("/setup", (c) => c.json(setupOf(suite)))
    .post("/answer", async (c) => {
      await answerQuestion(parts, await bodyOf(c, answerSchema));
      return c.json({});
    });

  const app = new Hono()
    .post("*", async (c, next) => {
      // A form on another site cannot send this type, so it cannot borrow the dashboard's cookie.
      if (!c.req.header("content-type")?.startsWith("application/json"))
        throw new StandupError("invalid", "Send the body as application/json.");
      await next();
      ticker.tickIn(0);
    })
    .route("/goals-page", goalRoutes(suite, parts.goals, parts.standup))
    .route("/feed", feedRoutes(suite, parts.collector))
    .route("/ideas", ideaRoutes(suite, parts.ideas))
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .onError((error, c) => {
      if (error instanceof StandupError) return c.json({ error: error.message }, STATUS[error.kind]);
      log(error.stack ?? messageOf(error));
      return c.json({ error: `${messageOf(error)}. ${remedy(options.root, "doctor")}` }, 500);
    });
  for (const plugin of PLUGINS) app.route(`/${plugin}`, common);

  let starting: Promise<void> | undefined;
  return {
    fetch: (request: Request) => (starting ? starting.then(() => app.fetch(request)) : app.fetch(request)),
    start(): void {
      starting = ticker.start().finally(() => {
        starting = undefined;
      });
    },
    close(): void {
      ticker.stop();
      suite.store.close();
    },
  };
}
