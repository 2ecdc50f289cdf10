import { wallClock } from "./period.ts";
import {
  type AgentReport,
  describeTotals,
  type Gap,
  type Happening,
  hasNews,
  isUnderWay,
  KINDS,
  type Kind,
  type Listing,
  overhead,
  type Report,
} from "./report.ts";
import type { Item } from "./status.ts";
import { counted, plainLine } from "./text.ts";
import { DAY } from "./time.ts";

/** How a report is set: as Markdown, or as a chat message. */
export interface Style {
  /** Makes an agent's or a user's words harmless, on one line of at most about `limit` characters. */
  text(words: string, limit: number): string;
  heading(text: string, level: 1 | 2): string;
  bullet: string;
  /** The most entries that an agent's list shows, and the most items. */
  most: number;
  items: number;
}

const NAME = 64;
const TITLE = 90;
/** A team's report gives only the start of a cause or a question. */
const WHY = { brief: 70, full: 160 };
const ATTENTION_NAMED = 3;
/** A team's report quotes what is asked only for so few items. */
const QUESTIONS_QUOTED = 3;
const GAPS_NAMED = 2;
const PROBLEMS_NAMED = 3;
const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
export const VERBS: Record<Kind, string> = {
  achieved: "Achieved",
  completed: "Completed",
  posted: "Posted",
  failed: "Failed",
  unconfirmed: "Unconfirmed",
};

// An underscore inside a word, and a # or & that starts nothing, mean nothing to Markdown and stay easy to read.
const MARKS = /[\\`*[\]<~]|\$(?=.*\$)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|(?<!\S)#|[=%](?=[=%])/gu;

/** One line of text that Markdown shows as written. */
const markdownText = (words: string, limit?: number) => plainLine(words, limit).replace(MARKS, "\\$&");

const MARKDOWN: Style = {
  text: markdownText,
  heading: (text, level) => `${"#".repeat(level)} ${text}`,
  bullet: "-",
  most: Infinity,
  items: Infinity,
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
  return `Nothing was collecting ${[...spans, ...rest].join(" and ")}, so some of that work may be missing.`;
}

/** The first entries, with a count of the others after the last. */
function lines<Entry>(most: number, { count, entries }: Listing<Entry>, line: (entry: Entry) => string): string[] {
  const shown = entries.slice(0, most).map(line);
  const more = count - shown.length;
  return shown.map((text, index) => (more > 0 && index === shown.length - 1 ? `${text} (and ${more} more)` : text));
}

/** The start of a long text, up to a whole word. */
const start = (style: Style, words: string, limit: number) =>
  words.length > limit ? style.text(words, limit).replace(/[\s,:;]+\S{0,14}…$/, "…") : style.text(words, limit);

const section = (style: Style, heading: string, entries: string[]) =>
  [style.heading(heading, 2), ...entries.map((entry) => `${style.bullet} ${entry}`)].join("\n");

/** A chat's question is its own title, and an agent's trouble its own label, so neither is said twice. */
function itemLine(style: Style, { agent, source, title, label }: Item, why: string, saysWhy: boolean): string {
  const [lowTitle, lowWhy] = [title.toLowerCase(), why.toLowerCase()];
  const lead = `${style.text(agent, NAME)} · `;
  if (source === "chat" && lowWhy.includes(lowTitle.slice(0, 30)))
    return lead + start(style, `${label}: ${title}`, TITLE + WHY.full);
  const rest = saysWhy && !lowTitle.includes(lowWhy) ? ` – ${start(style, why, WHY.full)}` : "";
  return lead + start(style, title, TITLE) + rest;
}

/** What needs the user, then what may need attention. */
export function itemSections({ needsYou, attention, problems }: Report, style: Style, isBrief = false): string[] {
  const isQuoted = !isBrief || needsYou.count <= QUESTIONS_QUOTED;
  const part = (heading: string, items: Listing<Item>, why: (item: Item) => string) => {
    const named = lines(style.items, items, (item) => itemLine(style, item, why(item), items !== needsYou || isQuoted));
    return section(style, `${heading} (${items.count})`, named.length > 0 ? named : ["Listed on the Goals tab"]);
  };
  const allClear = problems.length > 0 ? "Nothing that could be read needs you." : "Nothing needs you.";
  return [
    needsYou.count > 0 ? part("Needs you", needsYou, ({ evidence, label }) => evidence || label) : allClear,
    ...(attention.count > 0 ? [part("May need attention", attention, ({ label }) => label)] : []),
  ];
}

export function problemSection({ problems }: Report, style: Style): string[] {
  const named = lines(PROBLEMS_NAMED, { count: problems.length, entries: problems }, ({ agent, message }) =>
    style.text(agent ? `${agent}: ${message}` : message, 240),
  );
  return named.length > 0 ? [section(style, "Could not be read", named)] : [];
}

function agentSection(agent: AgentReport, style: Style, width: number): string {
  const line = (kind: Kind) => (each: Happening) => {
    const times = each.times > 1 ? ` (${each.times} times)` : "";
    const why = kind === "failed" ? ` – ${start(style, each.detail || each.label, width)}` : "";
    return `${VERBS[kind]}: ${style.text(each.title, TITLE)}${times}${why}`;
  };
  const counts = KINDS.filter((kind) => agent[kind].count > 0).map((kind) => `${agent[kind].count} ${kind}`);
  const listed = KINDS.flatMap((kind) => lines(style.most, agent[kind], line(kind)));
  const { underWay, down } = agent;
  const others = underWay?.others ? ` (and ${underWay.others} more)` : "";
  return section(style, [style.text(agent.name, NAME), ...overhead(agent)].join(" · "), [
    ...(listed.length > 0 || counts.length === 0 ? listed : [counts.join(", ")]),
    ...(isUnderWay(agent) ? [`Under way: ${start(style, underWay?.title ?? "", width)}${others}`] : []),
    ...(down ? [`Down: ${style.text(down, TITLE)}`] : []),
  ]);
}

/** A few of the items that the agents' own paragraphs do not tell of. */
function otherAttention({ attention, agents }: Report, most: number): Listing<Item> {
  const isTold = (item: Item) => {
    const agent = agents.find(({ name }) => name === item.agent);
    return agent?.down === item.label || agent?.failed.entries.slice(0, most).some(({ title }) => title === item.title);
  };
  return { ...attention, entries: attention.entries.filter((item) => !isTold(item)).slice(0, ATTENTION_NAMED) };
}

/** The report's paragraphs, the most important first. */
export function reportParts(report: Report, style: Style): string[] {
  const quiet = report.agents
    .filter((agent) => !hasNews(agent))
    .map((agent) => style.text(agent.name, NAME) + overhead(agent).join(", ").replace(/.+/, " ($&)"));
  const isTeam = report.agent === null;
  const subject = isTeam ? "Standup" : `Standup for ${style.text(report.agent ?? "", NAME)}`;
  const width = isTeam ? WHY.brief : WHY.full;
  const gaps = describeGaps(report);
  return [
    `${style.heading(`${subject}, ${describePeriod(report)}`, 1)}\n${describeTotals(report.totals)}`,
    ...(gaps ? [gaps] : []),
    ...itemSections(isTeam ? { ...report, attention: otherAttention(report, style.most) } : report, style, isTeam),
    ...problemSection(report, style),
    ...report.agents.filter(hasNews).map((agent) => agentSection(agent, style, width)),
    ...(isTeam && quiet.length > 0 ? [`No results: ${quiet.join(", ")}`] : []),
  ];
}

export const reportMarkdown = (report: Report) => reportParts(report, MARKDOWN).join("\n\n");
