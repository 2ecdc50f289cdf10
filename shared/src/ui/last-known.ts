import { useState } from "react";

/** The value, or the last one that there was: what the user is working on stays on screen after it is gone. */
export function useLastKnown<Value>(value: Value | null | undefined): Value | undefined {
  const [last, setLast] = useState(value ?? undefined);
  if (value && value !== last) setLast(value);
  return value ?? last;
}
