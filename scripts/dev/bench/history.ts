import { setImmediate as nextTurn } from "node:timers/promises";
import { OUTCOMES, SOURCES } from "@standup/feed/model/card.ts";
import { saveCard } from "@standup/feed/server/card-writes.ts";
import { insertIdea } from "@standup/ideas/server/idea-rows.ts";
import { DAY } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { digest } from "@standup/shared/system/digest.ts";
import type { Dice } from "@standup/test/fleets.ts";
import type { ScratchHome } from "@standup/test/records/scratch-home.ts";
import { ago } from "@standup/test/records/time.ts";
import { phrase, report } from "./text.ts";

const TASKS_PER_AGENT = 10;
const RUNS_PER_JOB = 8;
const IDEAS_PER_AGENT = ["proposed", "proposed", "parked", "done", "done", "done", "dismissed", "dismissed"] as const;
const CARDS_PER_WRITE = 10_000;
const UNREAD_SHARE = 0.02;
const FEED_SPAN = 90 * DAY;

/** Of ten tasks, seven are done, and one each is running, asking and queued. */
export function writeTasks(home: ScratchHome, agents: string[], dice: Dice): void {
  const board = home.board();
  board.transact(() => {
    for (let task = 0; task < agents.length * TASKS_PER_AGENT; task++) {
      const stage = task % 10;
      const at = ago({ minutes: 1 + dice.below(stage < 7 ? 30 * 24 * 60 : 10) });
      const id = board.create({ at, title: phrase(dice), body: report(dice), assignee: dice.pick(agents) });
      if (stage < 9) board.claim(id, { at, ttlSeconds: 7200 });
      if (stage < 7) board.complete(id, { at, summary: report(dice) });
      if (stage === 8) board.block(id, { at, kind: "needs_input", reason: `${phrase(dice)}?` });
    }
  });
}

export function writeCronJobs(home: ScratchHome, agents: string[], jobs: number, dice: Dice): void {
  for (const [index, cron] of agents.map((agent) => home.cron(agent)).entries()) {
    for (let job = index; job < jobs; job += agents.length) {
      const id = cron.addJob({ name: phrase(dice) });
      for (let hours = RUNS_PER_JOB; hours > 0; hours--) {
        const at = ago({ hours, minutes: -dice.below(50) });
        if (dice.below(20) === 0) cron.addRun(id, { at, layout: "agent-failed", error: phrase(dice) });
        else cron.addRun(id, { at, layout: "agent", response: report(dice) });
      }
    }
  }
}

export function writeIdeas(suite: Suite, agents: string[], dice: Dice): void {
  suite.store.write(() => {
    for (const agent of agents) {
      for (const status of IDEAS_PER_AGENT) {
        const owner = status === "parked" ? ({ author: "user" } as const) : ({ author: "agent", agent } as const);
        insertIdea(suite, { ...owner, status, title: phrase(dice), reason: report(dice), needs: phrase(dice) });
      }
    }
  });
}

/** The word that only the filler card with this number holds. */
export const rareWord = (card: number) => digest("rare", card).slice(0, 8);

/** Adds cards until the feed holds `total`, counting those collected from Hermes. Returns how many it added. */
export async function fillFeed({ store }: Suite, agents: string[], total: number, dice: Dice): Promise<number> {
  const missing = total - store.read(() => store.sql<number>("SELECT count(*) FROM cards").pluck().get() ?? 0);
  const start = Date.now() - FEED_SPAN;
  const save = (card: number) => {
    const [source, outcome] = [dice.pick(SOURCES), dice.below(2) === 0 ? "success" : dice.pick(OUTCOMES)] as const;
    const draft = {
      id: digest("card", card),
      source,
      // No goal stands behind this card, so the service would rewrite one that asks.
      outcome: source === "goal" && outcome === "needs-you" ? "info" : outcome,
      agent: dice.pick(agents),
      label: "Posted",
      title: `${phrase(dice)} ${rareWord(card)}`,
      body: report(dice),
      at: start + (FEED_SPAN * card) / missing,
    } as const;
    saveCard(store, draft, { news: card > missing * (1 - UNREAD_SHARE) });
  };
  for (let first = 0; first < missing; first += CARDS_PER_WRITE) {
    store.write(() => {
      for (let card = first; card < Math.min(missing, first + CARDS_PER_WRITE); card++) save(card);
    });
    // Lets Ctrl-C be heard.
    await nextTurn();
  }
  return missing;
}
