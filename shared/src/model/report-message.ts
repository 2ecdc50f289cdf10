import { fitted, goalsLink, inertReply } from "./chat-text.ts";
import type { Report } from "./report.ts";
import { itemSections, problemSection, reportParts, type Style } from "./report-text.ts";
import { describeDoing, type TeamLine } from "./status.ts";
import { counted } from "./text.ts";

const DOING = 100;
const NAMES = 400;

/** Plain lines, because each platform reads marks in its own way. Each starts with our words or an agent's name. */
const chatStyle = (most: number, items: number): Style => ({
  text: inertReply,
  heading: (text, level) => (level === 1 ? text : `▸ ${text}`),
  bullet: "•",
  most,
  items,
});

// What needs the user is cut last.
const STYLES = [...[20, 8, 3, 2, 1, 0].map((most) => chatStyle(most, 10)), chatStyle(0, 5)];

function message(parts: (style: Style) => string[], dashboardUrl: string | undefined): string {
  const joined = (paragraphs: string[]) =>
    [...paragraphs, ...(dashboardUrl ? [goalsLink(dashboardUrl)] : [])].join("\n\n");
  function* versions() {
    for (const style of STYLES) yield joined(parts(style));
    const fewest = parts(chatStyle(0, 3));
    for (let kept = fewest.length - 1; kept > 0; kept--)
      yield joined([...fewest.slice(0, kept), "The rest is on the Goals tab."]);
  }
  return fitted(versions());
}

export const reportMessage = (report: Report, dashboardUrl?: string) =>
  message((style) => reportParts(report, style), dashboardUrl);

/** What it needs of the user is listed above. */
const isIdle = ({ doing, down, error }: TeamLine) => !down && !error && (doing?.state ?? "finished") === "finished";

/** What needs the user now, and what each agent is doing. */
export function statusMessage(report: Report, team: TeamLine[], dashboardUrl?: string): string {
  const [busy, idle] = [team.filter((line) => !isIdle(line)), team.filter(isIdle)];
  const teamSection = (style: Style) => {
    const shown = busy.slice(0, 12 + 4 * style.most);
    return [
      style.heading("Team", 2),
      ...shown.map((line) => `• ${style.text(`${line.name} · ${describeDoing(line)}`, DOING)}`),
      ...(busy.length > shown.length ? [`• and ${counted(busy.length - shown.length, "more agent")}`] : []),
      ...(idle.length > 0 ? [`• Idle: ${style.text(idle.map(({ name }) => name).join(", "), NAMES)}`] : []),
    ].join("\n");
  };
  return message(
    (style) => [...itemSections(report, style), ...problemSection(report, style), teamSection(style)],
    dashboardUrl,
  );
}
