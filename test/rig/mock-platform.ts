import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import type { HermesRig } from "./hermes-rig.ts";
import { until } from "./until.ts";

export interface SentMessage {
  chat: string;
  thread: string | null;
  text: string;
}

/** A chat platform named `mockchat` in one profile. Create it before `startGateway`. */
export class MockPlatform {
  readonly #folder: string;

  constructor(rig: HermesRig, profile = "default") {
    const home = rig.home.profile(profile);
    this.#folder = join(home, "plugins", "mockchat");
    cpSync(new URL("mock_platform.py", import.meta.url), join(this.#folder, "__init__.py"));
    writeFileSync(join(this.#folder, "plugin.yaml"), stringify({ name: "mockchat", kind: "platform" }));
    for (const box of ["inbox.jsonl", "outbox.jsonl"]) writeFileSync(join(this.#folder, box), "");

    const config = parse(readFileSync(join(home, "config.yaml"), "utf8"));
    config.plugins = { ...config.plugins, enabled: [...(config.plugins?.enabled ?? []), "mockchat"] };
    config.platforms = { ...config.platforms, mockchat: { enabled: true } };
    config.platform_toolsets = { ...config.platform_toolsets, mockchat: ["hermes-telegram"] };
    writeFileSync(join(home, "config.yaml"), stringify(config));
    // A shared gateway reads each profile's own .env.
    appendFileSync(join(home, ".env"), "\nMOCKCHAT_ALLOW_ALL_USERS=true\n");
    rig.env.MOCKCHAT_ALLOW_ALL_USERS = "true";
  }

  /** The user writes a message or a slash command. With a `thread`, the chat is a group's and names its senders. */
  write(text: string, { chat = "home", sender = "Ann", thread = null as string | null } = {}): void {
    appendFileSync(join(this.#folder, "inbox.jsonl"), `${JSON.stringify({ text, chat, sender, thread })}\n`);
  }

  /** All that the gateway has sent, oldest first. A build without its locale files sends keys in place of prompts. */
  sent(): SentMessage[] {
    const lines = readFileSync(join(this.#folder, "outbox.jsonl"), "utf8").split("\n");
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  }

  waitForSent(part: string): Promise<SentMessage> {
    return until(`the gateway to send "${part}"`, () => this.sent().find(({ text }) => text.includes(part)));
  }

  /** From the gateway's next start the platform fails with this error, or with null connects again. */
  refuseConnections(error: string | null): void {
    const path = join(this.#folder, "refusal");
    if (error === null) rmSync(path, { force: true });
    else writeFileSync(path, error);
  }
}
