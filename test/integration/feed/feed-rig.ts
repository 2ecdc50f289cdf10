import { readFileSync } from "node:fs";
import type { Draft, ShownCard } from "@standup/feed/model/card.ts";
import { saveCard } from "@standup/feed/server/card-writes.ts";
import { Collector } from "@standup/feed/server/collect/collector.ts";
import { Store, storePath } from "@standup/shared/server/store.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { inProcess } from "../../in-process.ts";
import { testHome } from "../../records/test-home.ts";

/** A scratch home with the routes on it. */
export function feedRig(options?: Parameters<typeof inProcess>[1]) {
  const home = testHome();
  const service = inProcess(home, options);

  /** Collects as one run of the command does, and returns its problems. */
  function collect(): string[] {
    const suite = createSuite({ root: home.root, env: home.env, ...options });
    const collector = new Collector(suite, "command");
    collector.collect();
    suite.store.close();
    return collector.problems.map(({ message }) => message);
  }

  /** Every page of the list, after collecting all there is. */
  async function cards(filter: Record<string, string> = {}): Promise<ShownCard[]> {
    collect();
    const found: ShownCard[] = [];
    for (let from: string | null = ""; from !== null; ) {
      const page = await service.call(`feed/cards?${new URLSearchParams({ ...filter, ...(from && { from }) })}`);
      found.push(...page.cards);
      from = page.next;
    }
    return found;
  }

  /** Saves cards straight into the store, each newer than the one before. */
  function seed(drafts: (Partial<Draft> & { news?: boolean })[]): void {
    const store = new Store(home.root);
    const plain = { source: "agent", outcome: "info", agent: "default", label: "Update", title: "", body: "" } as const;
    store.write(() => {
      for (const [index, { news = true, ...draft }] of drafts.entries()) {
        saveCard(store, { ...plain, id: `card-${index}`, at: Date.UTC(2025, 0) + index, ...draft }, { news });
      }
    });
    store.close();
  }

  /** The store's bytes, free pages and search index included. Closes the service, which empties the log. */
  function storedBytes(): string {
    service.app.close();
    return readFileSync(storePath(home.root), "latin1");
  }

  return { home, ...service, collect, cards, seed, storedBytes };
}

export const titles = (cards: { title: string }[]) => cards.map(({ title }) => title);
