import type { Database } from "../sqlite.ts";

export function upgradeProfiles(_db: Database): void {}
