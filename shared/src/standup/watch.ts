import { type Progress, progress } from "../model/progress.ts";
import { LISTS, type ListName } from "../model/status.ts";
import { lookUp } from "./act.ts";
import type { Core } from "./core.ts";
import type { Finding, Watched } from "./source.ts";
import type { Overview } from "./standup.ts";

/** The items in these lists, and the overdue work that is told as part of them. */
export const troublesIn = (overview: Overview, lists: readonly ListName[] = ["needsYou", "attention"]): Finding[] =>
  lists.flatMap((list) =>
    overview[list].flatMap((item) => [item, ...(item.held ?? []).filter(({ latent }) => !latent)]),
  );

/** An item that is about no goal, task or idea, such as a chat's question or a failing job. */
function watchedItem({ standup }: Core, { id, agent, at, list, describe }: Finding): Watched {
  const { source, title, label, evidence } = describe();
  const first = progress(label.toLowerCase(), list === "needsYou" ? "needs-you" : "failure", evidence);
  function latest(): Progress {
    const overview = standup.current();
    if (overview.isUnreadable(id)) throw new Error("its record cannot be read");
    const isOpen = troublesIn(overview, LISTS).some((finding) => finding.id === id);
    return isOpen ? first : progress("settled", "success");
  }
  return { kind: source, ids: [id], agent, title, passedOver: false, changedAt: at, first, progress: latest };
}

/** All that `wait` can wait for. Given `ids`, it may leave out what none of them names. */
export function watchable(core: Core, ids?: string[]): Watched[] {
  const things = core.standup.sources.flatMap((source) => source.watch?.(ids) ?? []);
  const known = new Set(things.flatMap((thing) => thing.ids));
  const troubles = troublesIn(core.standup.current(), ids && LISTS);
  const others = troubles.filter(({ id }) => !known.has(id));
  if (!ids) return [...things, ...others.map((item) => watchedItem(core, item))];
  // A job is also named by its own id.
  const named = ids.flatMap((id) => {
    const itemId = !known.has(id) && lookUp(core, id)?.id;
    const item = others.find((other) => other.id === itemId);
    return item ? { ...watchedItem(core, item), ids: [id] } : [];
  });
  return [...things, ...named];
}
