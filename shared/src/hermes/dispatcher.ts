import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { parse } from "dotenv";
import * as z from "zod";
import { looseText } from "../model/fields.ts";
import type { Task } from "../model/task-stop.ts";
import { SECOND } from "../model/time.ts";
import { readText } from "../system/files.ts";
import { processAlive } from "../system/processes.ts";
import { readYaml } from "./plugins.ts";

const OFF = /^(?:0|false|no|off)$/i;

const kanban = z
  .object({
    dispatch_interval_seconds: z.coerce.number().positive().catch(60),
    dispatch_in_gateway: z.unknown().default(true).transform(Boolean),
    failure_limit: z.coerce.number().positive().catch(2),
    review_dispatch: z.boolean().catch(true),
    default_assignee: looseText,
  })
  .transform((settings) => ({
    interval: settings.dispatch_interval_seconds * SECOND,
    inGateway: settings.dispatch_in_gateway,
    failureLimit: settings.failure_limit,
    reviews: settings.review_dispatch,
    defaultAssignee: settings.default_assignee,
  }));

export const configPath = (home: string) => join(home, "config.yaml");

export const DISPATCHER_DEFAULTS = kanban.parse({});

/** How the kanban dispatcher is set up in this home, with Hermes's defaults for what is not. */
export const readDispatcher = (home: string) =>
  readYaml(configPath(home), z.object({ kanban }))?.kanban ?? DISPATCHER_DEFAULTS;

/** Whether a gateway started in this home hands out tasks. */
export function readDispatches(home: string): boolean {
  const env = join(home, ".env");
  const isOff = existsSync(env) && OFF.test(parse(readText(env)).HERMES_KANBAN_DISPATCH_IN_GATEWAY ?? "");
  return !isOff && readDispatcher(home).inGateway;
}

/** A claim starts with its host's name, and a process id means nothing on another host. */
export const workerIsHere = ({ claim, workerPid }: Task) =>
  workerPid && claim?.startsWith(`${hostname()}:`) ? processAlive(workerPid) : null;
