import { startProxy } from "@standup/test/rig/proxy.ts";

// Many of the dashboard's buttons act outside its home. Restarting a gateway or deleting a profile looks through all
// processes for a namesake, and updates and set-up steps change the user's own install. Each release adds more, so
// these lists name what is let through.
const CHANGES = /^\/api\/(plugins|cron\/jobs|sessions|chat|auth|dashboard\/(theme|font))(\/|$)/;
const CHAT_SOCKETS = /^\/api\/(plugins\/.+|pty|ws|pub|events)$/;
/** Reading this fetches into the user's git checkout of Hermes. */
const UPDATE_CHECK = /^\/api\/hermes\/update\/check/;

const REFUSAL = "The sample has this turned off, because it could change your real Hermes.";

function staysInSample(method: string, url: string, isSocket: boolean): boolean {
  const [path = ""] = url.split("?");
  if (isSocket) return CHAT_SOCKETS.test(path);
  return method === "GET" || method === "HEAD" ? !UPDATE_CHECK.test(path) : CHANGES.test(path);
}

/** The sample's only public address: it passes on to the dashboard what cannot reach beyond the scratch home. */
export function guardDashboard(dashboardPort: number, port: number) {
  return startProxy(({ method = "", url = "", headers }) => {
    if (!staysInSample(method, url, "upgrade" in headers)) return { status: 403, detail: REFUSAL };
    return { port: dashboardPort, path: url, headers };
  }, port);
}
