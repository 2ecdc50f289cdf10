import type { Database } from "../../system/sqlite.ts";

export function upgradeIdeas(_db: Database): void {}
