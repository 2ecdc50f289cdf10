import { progress } from "../model/progress.ts";
import type { Core } from "./core.ts";
import type { Finding, Watched } from "./source.ts";

/** An item that is about no goal, task or idea, such as a chat's question or a failing job. */
function watchedItem({ standup }: Core, { id, agent, at, list, describe }: Finding): Watched {
  const { source, title, label, evidence } = describe();
  const first = progress(label.toLowerCase(), list === "needsYou" ? "needs-you" : "failure", evidence);
  const isOpen = () => standup.current().findings.some((finding) => finding.id === id && !finding.latent);
  const latest = () => (isOpen() ? first : progress("settled", "success"));
  return { kind: source, ids: [id], agent, title, passedOver: false, changedAt: at, first, progress: latest };
}

/** All that `wait` can wait for. Given `ids`, it may leave out what none of them names. */
export function watchable(core: Core, ids?: string[]): Watched[] {
  const things = core.standup.sources.flatMap((source) => source.watch?.(ids) ?? []);
  const known = new Set(things.flatMap((thing) => thing.ids));
  const { needsYou, attention } = core.standup.current();
  const others = [...needsYou, ...attention].filter(({ id }) => !known.has(id) && (ids?.includes(id) ?? true));
  return [...things, ...others.map((item) => watchedItem(core, item))];
}
