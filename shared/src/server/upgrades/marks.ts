import type { Database } from "../sqlite.ts";

export function upgradeMarks(_db: Database): void {}
