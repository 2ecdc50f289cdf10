import type { Topic } from "@standup/shared/model/wire.ts";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { useEffect, useRef } from "react";

/** For a reply that is made from more topics than the one that `useLive` follows. */
export function useAlsoOn(topics: Topic[], refetch: (options: { cancelRefetch: boolean }) => Promise<unknown>): void {
  const version = useLiveState(({ pulse }) => topics.map((topic) => pulse?.versions[topic]).join());
  const state = useRef({ asked: version, latest: version, isAsking: false }).current;
  useEffect(() => {
    state.latest = version;
    if (state.isAsking) return;
    // One at a time, so that a stream of changes cannot starve a slow reply.
    void (async () => {
      state.isAsking = true;
      while (state.asked !== state.latest) {
        state.asked = state.latest;
        await refetch({ cancelRefetch: true });
      }
      state.isAsking = false;
    })();
  }, [version, refetch, state]);
}
