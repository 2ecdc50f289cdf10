import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { AGENTS } from "../sample/agents.ts";
import { postSampleCards } from "../sample/posts.ts";
import { writeSampleTeam } from "../sample/team.ts";
import { openPage } from "./browser.ts";
import { Dashboard } from "./dashboard.ts";
import type { HermesRig, RigOptions } from "./hermes-rig.ts";

interface Starters {
  startRig(options: RigOptions): Promise<HermesRig>;
  startBrowser(): Promise<Browser>;
}

/** The sample team in the real dashboard, with no gateway, so that nothing moves unless a test moves it. */
export async function startSampleSite({ startRig, startBrowser }: Starters) {
  const rig = await startRig({ profiles: Object.keys(AGENTS) });
  writeSampleTeam(rig.home);
  await rig.installPlugins();
  await postSampleCards((args) => rig.startCli(...args).output());
  const [dashboard, browser] = await Promise.all([Dashboard.start(rig), startBrowser()]);

  /** A page for the current test alone. */
  async function open(path: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await openPage(browser, dashboard.url(path), options);
    onTestFinished(() => page.close());
    return page;
  }

  /** A new task of `ops` that stops on a question. Returns its id. */
  function ask(title: string): string {
    const board = rig.home.board();
    const id = board.create({ title, assignee: "ops" });
    board.block(id, { reason: "Which one should I use?", kind: "needs_input" });
    return id;
  }

  const cliJson = async (...args: string[]) => JSON.parse(await rig.startCli(...args, "--json").output());
  return { rig, dashboard, open, ask, cliJson };
}

export type SampleSite = Awaited<ReturnType<typeof startSampleSite>>;
