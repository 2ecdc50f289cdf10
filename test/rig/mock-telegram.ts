import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { messageOf } from "@standup/shared/model/errors.ts";
import { Hono } from "hono";
import { parse, stringify } from "yaml";
import type { HermesRig } from "./hermes-rig.ts";
import { telegramLibrary } from "./telegram-library.ts";
import { until } from "./until.ts";

export const GROUP = { id: -100123, type: "supergroup", title: "Studio", is_forum: true };
const BOT = { id: 1, is_bot: true, first_name: "Hermes", username: "mock_bot" };
const USER = { id: 42, is_bot: false, first_name: "Ann" };

/** What a reader sees of MarkdownV2. Null when a reserved character is left bare, which Telegram refuses. */
function rendered(markup: string): string | null {
  const token = /\\(.)|`((?:\\.|[^`\\])+)`|(\*|_|~|\|\|)((?:\\.|[^\\])*?)\3|([_*[\]()~`>#+\-=|{}.!])/gs;
  let isValid = true;
  const text = markup.replace(token, (_, escaped, code, _mark, styled) => {
    const shown = escaped ?? code?.replace(/\\(.)/g, "$1") ?? (styled === undefined ? null : rendered(styled));
    if (shown === null) isValid = false;
    return shown ?? "";
  });
  return isValid ? text : null;
}

/** A Bot API on loopback with one forum group, for Hermes's own Telegram adapter in the default profile. */
export class MockTelegram {
  /** As readers see them, oldest first. */
  readonly sent: { topic: number | null; text: string }[] = [];
  /** The messages that Telegram would have refused. */
  readonly refused: string[] = [];
  readonly #updates: { update_id: number; message: object }[] = [];
  readonly #tunnels: string[] = [];
  readonly #server;
  readonly #rig: HermesRig;
  #lastId = 1000;

  constructor(rig: HermesRig) {
    this.#rig = rig;
    const app = new Hono().post("/:bot/:method", async (c) => {
      const result = await this.#answer(c.req.param("method"), (await c.req.parseBody()) as Record<string, string>);
      if (result) return c.json({ ok: true, result });
      return c.json({ ok: false, error_code: 400, description: "Bad Request: can't parse entities" }, 400);
    });
    this.#server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    this.#server.on("connect", (request, socket) => {
      this.#tunnels.push(request.url ?? "");
      socket.destroy();
    });
  }

  /** Listens, points the profile here, and returns the environment for its gateway. */
  async start(): Promise<NodeJS.ProcessEnv> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    const { home } = this.#rig;
    home.write("plugins/loopback-only/plugin.yaml", stringify({ name: "loopback-only" }));
    cpSync(new URL("loopback_only.py", import.meta.url), join(home.root, "plugins/loopback-only/__init__.py"));
    const config = parse(readFileSync(join(home.root, "config.yaml"), "utf8"));
    config.plugins = { ...config.plugins, enabled: [...(config.plugins?.enabled ?? []), "loopback-only"] };
    config.platforms = { telegram: { enabled: true, extra: { base_url: `${origin}/bot` } } };
    home.write("config.yaml", stringify(config));
    const env = {
      TELEGRAM_BOT_TOKEN: `${BOT.id}:mock`,
      TELEGRAM_ALLOWED_USERS: `${USER.id}`,
      // A delivery that bypasses the adapter ignores base_url, but not this.
      TELEGRAM_PROXY: origin,
      HERMES_TELEGRAM_DISABLE_FALLBACK_IPS: "1",
    };
    // A shared gateway reads each profile's own .env.
    home.write(
      ".env",
      Object.entries(env)
        .map(([name, value]) => `${name}=${value}\n`)
        .join(""),
    );
    return { ...env, PYTHONPATH: await telegramLibrary(this.#rig) };
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  /** The user writes a message or a slash command in a topic. */
  write(topic: number, text: string): void {
    const command = /^\/\w+/.exec(text)?.[0];
    const entities = command ? [{ type: "bot_command", offset: 0, length: command.length }] : [];
    const message = { ...this.#message(text), from: USER, message_thread_id: topic, is_topic_message: true, entities };
    this.#updates.push({ update_id: message.message_id, message });
  }

  sentIn(topic: number): string[] {
    return this.sent.flatMap((sent) => (sent.topic === topic ? sent.text : []));
  }

  shownIn(topic: number, part: string): Promise<string> {
    const find = () => this.sentIn(topic).find((text) => text.includes(part));
    return until(`"${part}" in topic ${topic}`, find).catch((error) => {
      throw new Error(`${messageOf(error)}. Sent: ${JSON.stringify(this.sent)}`);
    });
  }

  /** The hosts that the gateway tried to reach directly or through Telegram's proxy, and Telegram's own through the rig's. */
  otherHosts(): string[] {
    const direct = readFileSync(join(this.#rig.home.root, "plugins/loopback-only/refused.txt"), "utf8");
    const proxied = this.#rig.model.refusedHosts.filter((host) => /telegram|dns/.test(host));
    return [...direct.split("\n").slice(0, -1), ...this.#tunnels, ...proxied];
  }

  #message(text: string) {
    return { message_id: ++this.#lastId, date: Math.floor(Date.now() / 1000), chat: GROUP, text };
  }

  async #answer(method: string, { text = "", ...fields }: Record<string, string>): Promise<unknown> {
    if (method === "getMe") return BOT;
    if (method === "getWebhookInfo") return { url: "", has_custom_certificate: false, pending_update_count: 0 };
    if (method === "getUpdates") {
      await sleep(200);
      return this.#updates.filter(({ update_id }) => update_id >= Number(fields.offset ?? 0));
    }
    if (method !== "sendMessage") return true;
    const shown = fields.parse_mode === "MarkdownV2" ? rendered(text) : text;
    if (shown === null || Number(fields.chat_id) !== GROUP.id) {
      this.refused.push(text);
      return null;
    }
    this.sent.push({ topic: Number(fields.message_thread_id) || null, text: shown });
    return this.#message(shown);
  }
}
