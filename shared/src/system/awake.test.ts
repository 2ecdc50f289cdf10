import { expect, onTestFinished, test, vi } from "vitest";
import { HOUR, SECOND } from "../model/time.ts";
import { awakeSince } from "./awake.ts";

test("where there is no shared clock, time awake starts again after a sleep", () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const after = (time: number) => vi.advanceTimersByTime(time) && awakeSince(1);
  expect([0, SECOND, SECOND, HOUR, SECOND].map(after)).toEqual([0, SECOND, 2 * SECOND, 0, SECOND]);
});
