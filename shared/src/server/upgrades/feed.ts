import type { Database } from "../sqlite.ts";

export function upgradeFeed(_db: Database): void {}
