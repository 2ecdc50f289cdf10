import { messageOf } from "../model/errors.ts";
import { chatPath, type Host, type RequestError } from "./host.ts";
import { live } from "./live.ts";
import { hermes, post, read, routeOf, takeEarly } from "./sdk.ts";

/** Later releases throw `{status, body}`, and 0.19 puts both in the message. Status 0 means no answer. */
function replyIn(error: unknown): { status: number; body: string } {
  // Without a backend, the dashboard answers with its own page instead of JSON.
  if (error instanceof SyntaxError) return { status: 404, body: "" };
  const [, status = 0, body = ""] = /^(\d{3}): (.*)/s.exec(messageOf(error)) ?? [];
  const thrown: { status?: number; body?: string } = Object(error);
  return { status: thrown.status ?? Number(status), body: thrown.body ?? body };
}

function explain(error: unknown): RequestError {
  const { status, body } = replyIn(error);
  if (!status) return new Error("The dashboard is not answering. Check that it is still running: hermes dashboard");
  try {
    const ours = JSON.parse(body).error;
    if (typeof ours === "string") return Object.assign(new Error(ours), { isGone: status === 404 });
  } catch {
    // Not ours: a proxy or the dashboard itself answered.
  }
  return new Error(
    status === 404 || status === 405
      ? "The plugin's backend is not loaded, so restart the dashboard. If that does not help, run hermes-standup install first."
      : `The dashboard answered ${status}. Reload the page, or run hermes-standup doctor.`,
  );
}

// Also tells the dashboard's router, which would otherwise drop our parameters at the next profile switch.
const announceAddress = () => dispatchEvent(new PopStateEvent("popstate"));

function listen(target: EventTarget, event: string, listener: () => void): () => void {
  target.addEventListener(event, listener);
  return () => target.removeEventListener(event, listener);
}

/** A run of changes to the same parameters, such as typing a search, is one step of the history. */
function setParams(changes: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href === location.href) return;
  const step = Object.keys(changes).join();
  const { state } = history;
  if (state?.step !== step) history.pushState({ ...state, step, from: location.href }, "", url);
  else if (state.from !== url.href) history.replaceState(state, "", url);
  else {
    // The run ended where it began, as when a panel closes, so its step would lead nowhere.
    history.replaceState({ ...state, step: null }, "", url);
    history.back();
  }
  announceAddress();
}

export const dashboardHost: Host = {
  async request(plugin, path, body) {
    const url = routeOf(plugin, path);
    try {
      if (body !== undefined) return await post(url, body);
      const early = takeEarly(url);
      // The page's clock starts with its load. A change that is heard of only later has the tab ask again.
      return await (early && live().state.changedAt <= 0 ? early : read(url));
    } catch (error) {
      throw explain(error);
    }
  },
  url: (path) => (hermes().__HERMES_BASE_PATH__ ?? "").replace(/\/$/, "") + path,
  navigate(path) {
    const target = new URL(dashboardHost.url(path), location.href);
    const profile = dashboardHost.param("profile");
    if (profile) target.searchParams.set("profile", profile);
    history.pushState(null, "", target);
    announceAddress();
  },
  async importChat(profile, chat) {
    const body = JSON.stringify({ profile, sessions: [chat] });
    await post("/api/sessions/import", body).catch((error) => {
      const { status } = replyIn(error);
      throw status ? new Error(`Hermes answered ${status}. Reload the page, and try again.`) : explain(error);
    });
  },
  // A full load: changing path and profile together in the app falls back to the old profile.
  openChat: (agent, sessionId) => location.assign(dashboardHost.url(chatPath(agent, sessionId))),
  param: (name) => new URLSearchParams(location.search).get(name) ?? "",
  setParams,
  onNavigation: (listener) => listen(window, "popstate", listener),
  isHidden: () => document.hidden,
  onVisibilityChange: (listener) => listen(document, "visibilitychange", listener),
};
