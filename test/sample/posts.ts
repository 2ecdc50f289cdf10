import { DISMISSED, OFFERS, PARKED } from "./ideas.ts";

/** Runs `hermes-standup` in the sample's home and returns its stdout. */
export type RunCommand = (args: string[]) => Promise<string>;

const POSTS = [
  {
    agent: "research",
    icon: "🔎",
    title: "Late fees: an early finding",
    body: "Four of the five tools that I have read charge the saved card by themselves. We make the studio do it by hand.",
  },
  {
    agent: "writer",
    icon: "📰",
    title: "The newsletter is ready to read",
    body: "It leads with dragging a class to a new time, and takes about a minute to read.",
    link: "https://example.com/newsletter/preview",
    "link-title": "Move a class in one drag",
    "link-subtitle": "Newsletter for 4,180 studios",
    "link-status": "Draft",
  },
  {
    agent: "coder",
    icon: "🚀",
    title: "The double booking fix is live",
    body: "There were 212 bookings in the first half hour, and no class went over its limit.",
    link: "https://example.com/booking/pull/482",
    "link-title": "Lock the last place during checkout",
    "link-subtitle": "booking #482",
    "link-status": "Merged",
  },
];

const flags = (values: Record<string, string | undefined>) =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));

/** Makes the sample's feed posts and ideas as a user or script would: through the command. */
export async function postSampleCards(run: RunCommand): Promise<void> {
  const { dismissedBecause, ...unwanted } = DISMISSED;
  const { id } = JSON.parse(await run(["ideas", "propose", ...flags(unwanted), "--json"]));
  await run(["ideas", "dismiss", String(id), "--reason", dismissedBecause]);
  for (const thought of PARKED) await run(["ideas", "park", thought]);
  for (const { agent, icon, title, reason, needs, plan } of OFFERS.toReversed()) {
    await run(["ideas", "propose", ...flags({ agent, icon, title, reason, needs, plan })]);
  }
  for (const post of POSTS) await run(["feed", "post", ...flags(post)]);
}
