import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type CronStore, cronTime } from "./cron-store.ts";
import { createDatabase, insert, transactOn } from "./sql.ts";
import { now, type Seconds } from "./time.ts";

const SCHEMA = `CREATE TABLE executions (
  id TEXT PRIMARY KEY, job_id TEXT NOT NULL, source TEXT NOT NULL, process_id TEXT NOT NULL, pid INTEGER NOT NULL,
  process_started_at INTEGER, status TEXT NOT NULL, claimed_at TEXT NOT NULL, started_at TEXT, finished_at TEXT,
  error TEXT);`;

interface Execution {
  status: "running" | "completed" | "failed" | "unknown";
  at?: Seconds;
  pid?: number;
  process_started_at?: number;
  error?: string;
}

/** Adds a run to a profile's cron/executions.db. */
export function addExecution({ dir }: CronStore, jobId: string, { at = now(), pid = process.pid, ...run }: Execution) {
  const path = join(dir, "executions.db");
  mkdirSync(dir, { recursive: true });
  if (!existsSync(path)) createDatabase(path, "wal", SCHEMA);
  const times = { claimed_at: cronTime(at), finished_at: run.status === "running" ? null : cronTime(at) };
  const row = { id: randomUUID(), job_id: jobId, source: "builtin", process_id: "scheduler", pid, ...times, ...run };
  transactOn(path)((db) => insert(db, "executions", row));
}
