import { onTestFinished } from "vitest";
import { ScratchHome } from "./scratch-home.ts";

/** A scratch home that is removed when the current test ends. */
export function testHome(prefix?: string): ScratchHome {
  const home = new ScratchHome(prefix);
  onTestFinished(() => home.remove());
  return home;
}
