export interface Check {
  name: string;
  /** The profile that was checked, or null for the whole installation. */
  agent: string | null;
  /** A warning is something that a working installation may well live with. It leaves the exit code at 0. */
  status: "ok" | "warning" | "failed";
  detail: string;
  fix: string | null;
}

export type Finding = Pick<Check, "status" | "detail" | "fix">;

export const ok = (detail: string): Finding => ({ status: "ok", detail, fix: null });
export const warning = (detail: string, fix: string): Finding => ({ status: "warning", detail, fix });
export const failed = (detail: string, fix: string): Finding => ({ status: "failed", detail, fix });
