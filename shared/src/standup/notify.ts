import { notificationText } from "../model/notification.ts";
import type { Suite } from "../server/suite.ts";
import { delivered, runningJob, saveTold } from "./deliveries.ts";
import { isAbout, type Remembered, remembered } from "./marks.ts";
import type { Overview } from "./standup.ts";
import { toItem } from "./status-view.ts";

/** Prints what is newly listed, once for each cause. If printing throws, nothing is recorded as said. */
export function notify({ store, team, now }: Suite, overview: Overview, print: (text: string) => void): void {
  store.write(() => {
    const job = runningJob(team.context);
    // A cause that has gone is news when it returns.
    const present = new Set(overview.findings.filter(({ latent, stops }) => !latent || stops).map(({ id }) => id));
    const before = (delivered<Remembered[]>(store, job) ?? []).filter(
      ({ id }) => present.has(id) || overview.isUnreadable(id),
    );
    const said = new Map(before.map((notice) => [notice.id, notice]));
    const newsIn = (list: "needsYou" | "attention") =>
      overview[list].filter((item) => !item.quiet && !isAbout(said.get(item.id), item));
    const [needsYou, attention] = [newsIn("needsYou"), newsIn("attention")];
    if (needsYou.length + attention.length === 0) return saveTold(store, job, before);
    for (const item of [...needsYou, ...attention]) said.set(item.id, remembered(item, now()));
    saveTold(store, job, before, [...said.values()]);
    print(notificationText(needsYou.map(toItem), attention.map(toItem), team.settings.dashboardUrl));
  });
}
