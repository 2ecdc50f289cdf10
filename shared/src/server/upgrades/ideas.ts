import type { Database } from "../sqlite.ts";

export function upgradeIdeas(_db: Database): void {}
