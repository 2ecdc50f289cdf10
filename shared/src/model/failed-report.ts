import { clip } from "./text.ts";

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
const pattern = (...parts: string[]) => new RegExp(parts.join(""), "iu");

// A report may be about a failure in the world ("Merger talks failed"), so only a job's own kinds of work count.
const WORK = anyOf(`job run task script command sync synchroni[sz]ation back-?up export import upload download fetch
  scrape crawl scan check update refresh generation delivery request call query connection authentication auth login
  push pull build deploy(?:ment)? migration clean-?up execution ingest(?:ion)? indexing retrieval collection report
  digest briefing pipeline process(?:ing)? search lookup renewal restore snapshot rsync send(?:ing)?`);
const TO_WORK = anyOf(`complete finish run start execute perform proceed continue connect access reach fetch retrieve
  read load open generate produce create sync back_up send deliver post write save authenticate log_?in sign_in
  download upload export import check query pull push parse update obtain`);
const BROKE = anyOf(
  "failed aborted crashed errored timed_out was_unsuccessful did_not_complete could_not_be_completed",
);
const COULD_NOT = anyOf("failed_to unable_to not_able_to wasn't_able_to could_not couldn't cannot can't");
// The verdict ends there, or its cause follows: "Login failed attempts" is no verdict.
const THEN = `(?=$|\\s*[^\\s\\p{L}\\p{N}?]| ${anyOf("with because due after at on in for while during when since again today to")}\\b)`;
const LABEL = "(?:[^:]{1,40}(?::| [-–—|]) )?";

const VERDICTS = [
  pattern(
    "^(?!error$)(?:fatal error|error|fatal|failed|failure|错误|失败|エラー|ошибка|fehler|erreur|erro)(?:$| ?[:：!]|\\.(?: |$)| [-–—] )",
  ),
  /^curl: \(\d+\) |^Traceback \(most recent call last\)|^[A-Z]\w+(?:Error|Exception): /,
  /^\S+: (?:line \d+: )?(?:\S+: )?(?:command not found|No such file or directory|Permission denied)$/,
  /^[^，。：:]{0,12}(?:同步|备份|任务|执行|运行|抓取|获取|导出|导入|上传|下载|连接|调用|请求|生成|发送|同期|バックアップ|実行|取得)に?(?:失败|失敗)(?:了|しました)?(?=$|[，。：:！!（( ])/u,
  /^(?:\S+ ){0,2}(?:s[iy]n[ck]h?roni[sz]\S+|sicherung|sauvegarde|backup|tarea|tarefa|tâche) (?:ist )?(?:fehlgeschlagen|a échoué|falló|ha fallado|falhou)(?=$|[.:!,])/iu,
];
// These are slow to compile, so each comes after a part of it that most reports lack.
const SENTENCES: [part: RegExp, whole: RegExp][] = [
  [
    new RegExp(BROKE, "i"),
    pattern(
      "^",
      LABEL,
      "(?:[\\p{L}\\p{N}'./-]+ ){0,4}",
      WORK,
      "(?: (?:of|to|for|from)(?: \\S+){1,3})? (?:has )?",
      BROKE,
      THEN,
    ),
  ],
  [
    new RegExp(COULD_NOT, "i"),
    pattern(
      "^(?:(?:sorry|unfortunately),? )?(?:(?:I|we)(?:'m| am| was| were)? |(?:the|this) ",
      WORK,
      " (?:was )?)?",
      COULD_NOT,
      " ",
      TO_WORK,
      "\\b",
    ),
  ],
  [
    /^I do/i,
    pattern(
      "^I (?:don't|do not) have (?:access|permission|the \\w+) .{0,80}(?:so|and) (?:I )?(?:am )?",
      COULD_NOT,
      " ",
      TO_WORK,
      "\\b",
    ),
  ],
  [
    /^I .+ but /is,
    pattern("^I (?:tried|attempted) to ", TO_WORK, "\\b.{0,80} but (?:it|that|the ", WORK, ") ", BROKE, THEN),
  ],
];
const STATUS = pattern(
  "^(?:",
  WORK,
  " )?(?:status|result|outcome|状态|结果) ?[:：][^\\p{L}\\p{N}]*(?:failed|failure|error|失败)",
  THEN,
);

const NOT_THIS_RUN = pattern(
  "(?:^|[\\s(])",
  anyOf("no none nothing not_one zero 0 never if whether why how yesterday\\S* previous earlier last \\d+_of"),
  "\\s|没有|无|未|上次|昨",
);
// "Error: none", or a tally such as "Failed: 2, passed: 118".
const NONE = /^[\s:：]*(?:0|none|nil|no|n\/a|无)\s*(?:$|[,.;|/，。(])|^[\s:：]*(?:\d\d?$|\d+\s*[,;|/，]|\d+ of \d)/i;
const RECOVERED =
  /\b(?:but|then|retry|retried|second|attempt|fallback)\b(?:(?!\bno\b|not\b|n't|never)[^.\n]){0,50}\b(?:succe\w+|worked|passed|completed|recovered|went through)|\b(?:is|are|now) (?:fixed|resolved)|\bbut here\b|\bso I used\b|\bfell back\b|重试后?成功/i;

const HEAD = 600;
const isTitle = (line: string) => /^#|^\W*\*\*.*\*\*:?$/.test(line);
const undecorated = (line: string) =>
  line
    .replace(/[*`]/g, "")
    .replaceAll("’", "'")
    .replace(/^[^\p{L}\p{N}/]*(?:\d{4}-\d\d-\d\d[T ][\d:.,]+Z?[^\p{L}\p{N}]*)?/u, "")
    .replace(/^(error|fatal|failed)\]/i, "$1:")
    .trim();

function givesVerdict(line: string): boolean {
  const sentences = SENTENCES.flatMap(([part, whole]) => (part.test(line) ? whole : []));
  return [...VERDICTS, ...sentences].some((verdict) => {
    const words = verdict.exec(line)?.[0];
    return words !== undefined && !NOT_THIS_RUN.test(words.replace(/无法/, "")) && !NONE.test(line.slice(words.length));
  });
}

/**
 * The words with which a report says that its own run failed, or null. Only the opening counts: further down, a healthy
 * report tells of the failures that it was asked to look for.
 */
export function failureWords(report: string): string | null {
  const head = report.trimStart().slice(0, HEAD);
  if (RECOVERED.test(head)) return null;
  const lines = head.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line));
  const [first = "", second = ""] = lines.map(undecorated);
  // Under a title, an entry of a list or table is one finding among several.
  const afterTitle = isTitle(lines[0] ?? "") && !/^\s*(?:[-*+•|]\s|\d+[.)]\s)/.test(lines[1] ?? "") ? second : "";
  const isAboutErrors = /\b(?:errors|failures|logs?|alerts|incidents)\b/i.test(first);
  const line =
    [first, isAboutErrors ? "" : afterTitle].find(givesVerdict) ?? [first, second].find((text) => STATUS.test(text));
  return line ? clip(line.split(/(?<=[.!])\s|(?<=。)/)[0] ?? line, 160) : null;
}
