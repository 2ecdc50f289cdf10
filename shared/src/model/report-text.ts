import { wallClock } from "./period.ts";
import {
  type AgentReport,
  describeTotals,
  type Gap,
  type Happening,
  KINDS,
  type Kind,
  type Listing,
  newsCount,
  overhead,
  type Report,
} from "./report.ts";
import { HALT_LABELS, type Item } from "./status.ts";
import { counted, plainLine } from "./text.ts";
import { DAY } from "./time.ts";

/** How a report is set: as Markdown, or as a chat message. */
export interface Style {
  /** Makes an agent's or a user's words harmless, on one line of at most about `limit` characters. */
  text(words: string, limit: number): string;
  heading(text: string, level: 1 | 2): string;
  bullet: string;
  /** The most entries that one list shows. */
  most: number;
}

const TITLE = 90;
const DETAIL = 120;
const GAPS_NAMED = 2;
const PROBLEMS_NAMED = 3;
const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const VERBS: Record<Kind, string> = {
  achieved: "Achieved",
  completed: "Completed",
  posted: "Posted",
  failed: "Failed",
  unconfirmed: "Unconfirmed",
};

// An underscore inside a word, and a # or & that starts nothing, mean nothing to Markdown and stay easy to read.
const MARKS = /[\\`*[\]<~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|(?<!\S)#|[=%](?=[=%])/gu;

/** One line of text that Markdown shows as written. */
export const markdownText = (words: string, limit?: number) => plainLine(words, limit).replace(MARKS, "\\$&");

const MARKDOWN: Style = {
  text: markdownText,
  heading: (text, level) => `${"#".repeat(level)} ${text}`,
  bullet: "-",
  most: Infinity,
};

function clockFace(time: number, timeZone: string) {
  const date = wallClock(time, timeZone);
  return {
    day: `${WEEKDAYS[date.getDay()]} ${date.getDate()} ${MONTHS[date.getMonth()]}`,
    year: date.getFullYear(),
    hour: [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, "0")).join(":"),
  };
}

/** Such as "Fri 1 Jan 09:00 to 17:30". Whole days have no hours. */
function describeSpan({ since, until }: Pick<Gap, "since" | "until">, timeZone: string, reachesNow = false): string {
  const [start, end] = [clockFace(Date.parse(since), timeZone), clockFace(Date.parse(until), timeZone)];
  const isLong = Date.parse(until) - Date.parse(since) > 300 * DAY;
  const from = isLong ? `${start.day} ${start.year}` : start.day;
  if (reachesNow) return `since ${from}${start.hour === "00:00" ? "" : ` ${start.hour}`}`;
  if (start.hour !== "00:00" || end.hour !== "00:00")
    return `${from} ${start.hour} to ${end.day === from ? "" : `${end.day} `}${end.hour}`;
  const last = clockFace(Date.parse(until) - 1, timeZone).day;
  return last === from ? from : `${from} to ${last}`;
}

export const describePeriod = ({ period }: Pick<Report, "period">) =>
  describeSpan(period, period.timeZone, period.reachesNow);

export function describeGaps({ gaps, period: { timeZone } }: Pick<Report, "gaps" | "period">): string | null {
  if (gaps.length === 0) return null;
  const length = ({ since, until }: Gap) => Date.parse(until) - Date.parse(since);
  const longest = gaps.toSorted((a, b) => length(b) - length(a)).slice(0, GAPS_NAMED);
  const spans = gaps
    .filter((gap) => longest.includes(gap))
    .map((gap) => {
      const { day, hour } = clockFace(Date.parse(gap.until), timeZone);
      return gap.beforeFirstRun ? `before ${day} ${hour}` : describeSpan(gap, timeZone);
    });
  const rest = gaps.length > spans.length ? [`in ${counted(gaps.length - spans.length, "shorter gap")}`] : [];
  return `Nothing was collecting ${[...spans, ...rest].join(" and ")}, so some of that time's work may be missing.`;
}

function lines<Entry>(style: Style, { count, entries }: Listing<Entry>, line: (entry: Entry) => string, rest: string) {
  const shown = entries.slice(0, style.most).map(line);
  const more = count - shown.length;
  return more > 0 ? [...shown, `${rest}${more}${shown.length > 0 ? " more" : ""}`] : shown;
}

const section = (style: Style, heading: string, entries: string[]) =>
  [style.heading(heading, 2), ...entries.map((entry) => `${style.bullet} ${entry}`)].join("\n");

/** What needs the user, then what may need attention. */
export function itemSections(report: Pick<Report, "needsYou" | "attention" | "problems">, style: Style): string[] {
  const { needsYou, attention, problems } = report;
  const line = (why: (item: Item) => string) => (item: Item) =>
    `${style.text(item.agent, 64)}: ${style.text(item.title, TITLE)} – ${style.text(why(item), DETAIL)}`;
  const part = (heading: string, items: Listing<Item>, why: (item: Item) => string) =>
    section(style, `${heading} (${items.count})`, style.most > 0 ? lines(style, items, line(why), "and ") : []);
  const allClear = problems.length > 0 ? "Nothing that could be read needs you." : "Nothing needs you.";
  return [
    needsYou.count > 0 ? part("Needs you", needsYou, ({ evidence, label }) => evidence || label) : allClear,
    ...(attention.count > 0 ? [part("May need attention", attention, ({ label }) => label)] : []),
  ];
}

export function problemSection({ problems }: Pick<Report, "problems">, style: Style): string[] {
  const named = { count: problems.length, entries: problems.slice(0, PROBLEMS_NAMED) };
  const line = ({ agent, message }: (typeof problems)[number]) => style.text(`${agent ?? "Team"}: ${message}`, 240);
  return problems.length > 0 ? [section(style, "Could not be read", lines(style, named, line, "and "))] : [];
}

function agentSection(agent: AgentReport, style: Style): string {
  const line = (kind: Kind) => (each: Happening) => {
    const times = each.times > 1 ? ` (${each.times} times)` : "";
    const why = kind === "failed" ? ` – ${style.text(each.detail || each.label, DETAIL)}` : "";
    return `${VERBS[kind]}: ${style.text(each.title, TITLE)}${times}${why}`;
  };
  const { underWay, down } = agent;
  const state =
    underWay && (underWay.state in HALT_LABELS ? HALT_LABELS[underWay.state as keyof typeof HALT_LABELS] : "Under way");
  const others = underWay?.others ? ` (+${underWay.others} more)` : "";
  return section(style, [style.text(agent.name, 64), ...overhead(agent)].join(" · "), [
    ...KINDS.flatMap((kind) => lines(style, agent[kind], line(kind), `${VERBS[kind]}: `)),
    ...(underWay ? [`${state}: ${style.text(underWay.title, TITLE)}${others}`] : []),
    ...(down ? [`Down: ${style.text(down, TITLE)}`] : []),
  ]);
}

/** The report's paragraphs, the most important first. */
export function reportParts(report: Report, style: Style): string[] {
  const hasNews = (agent: AgentReport) => newsCount(agent) > 0 || agent.underWay !== null || agent.down !== null;
  const quiet = report.agents
    .filter((agent) => !hasNews(agent))
    .map((agent) => style.text(agent.name, 64) + overhead(agent).join(", ").replace(/.+/, " ($&)"));
  const subject = report.agent === null ? "Standup" : `Standup for ${style.text(report.agent, 64)}`;
  const gaps = describeGaps(report);
  return [
    `${style.heading(`${subject}, ${describePeriod(report)}`, 1)}\n${describeTotals(report.totals)}`,
    ...(gaps ? [gaps] : []),
    ...itemSections(report, style),
    ...problemSection(report, style),
    ...report.agents.filter(hasNews).map((agent) => agentSection(agent, style)),
    ...(quiet.length > 0 && report.agent === null ? [`Nothing to report: ${quiet.join(", ")}`] : []),
  ];
}

export const reportMarkdown = (report: Report) => reportParts(report, MARKDOWN).join("\n\n");
