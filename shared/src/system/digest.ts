import { hash } from "node:crypto";

/** A short, stable id for the given parts. */
export function digest(...parts: (string | number | null)[]): string {
  return hash("sha1", parts.join("\0")).slice(0, 16);
}
