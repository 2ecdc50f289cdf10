import { anyOf, type Rules } from "../../language.ts";
import { AGENT, GOAL, NOT } from "./words.ts";

const CANNOT = anyOf(
  "cannot, can't, can not, could not, couldn't, unable to, not able to, won't, will not, fail(?:ed|s) to",
);
const IMPOSSIBLE = anyOf(`
  impossible, un(?:reachable|recoverable|obtainable|fixable|workable|satisfiable|solvable|feasible|successful),
  irre(?:coverabl|trievabl|parabl)~, futile`);

export const stopped: Rules = {
  "the agent or the goal cannot get there": [
    `(?:${AGENT}|${GOAL}|and|so|but) (?:[a-z]+ly |therefore |still |is |was |has been )?«${CANNOT}»(?: be)?(?: [a-z]+)?`,
    `(?:${GOAL}|it|this|agent)(?: as [a-z]+)? (?:is|was|as|remains|be|proved|became) (?:[a-z]+ly |now |therefore |still )?«${IMPOSSIBLE}|blocked|stuck|stalled»`,
    `«so|therefore|meaning|hence» (?:the|this) … (?:${CANNOT}|is (?:${IMPOSSIBLE}|off))`,
    `(?:${AGENT}|and) (?:now )?«must|has to|can only|will have to» wait`,
    `(?:agent|assistant|it) (?:is|was) «not» (?:permitted|allowed|authori[sz]ed|able|capable)|(?:agent|assistant|it) lacks`,
    "«unachievable|unattainable|infeasible|moot|dead.end|impasse»",
    `«${NOT}|no longer» (?:be |been |yet |fully |[a-z]+ly ){0,2}(?:feasible|viable|achiev~|attainable|completed?|finish(?:ed)?|done|met|delivered|fulfilled|satisfied|accomplished|succeed|wanted|proceed|attempt~|carried out)`,
    "«no» (?:[a-z]+ )?(?:way (?:to|forward|a?round)|workaround|progress|remedy|recourse|viable [a-z]+)",
    "«nothing» (?:[a-z]+ ){0,3}?(?:can|could) (?:be [a-z]+|do)",
    "«can|could» do (?:nothing|no more)",
  ],
  "the agent would not or gave up": [
    `(?:${AGENT}|work|and|so|but) (?:has |was |is |[a-z]+ly )?«stop(?:ped|s)|declined|paused|quit|halted|aborted|abandoned|ended»(?! (?:the|all|it|a|an|with|by|[0-9]+|[a-z]+ing)\\b)`,
    "(?:agent|assistant|and|then|but) (?:[a-z]+ ){0,2}«refus(?:ed|es) to|g[ai]v(?:e|es|en|ing) up»",
    "(?:agent|assistant) (?:[a-z]+ly |has )?«refus(?:ed|es)|declin(?:ed|es) (?:to|the (?:request|task|goal))»",
    `«drop(?:ped)?|abandon~|cancell?(?:ed)?|abort~|withdrew|called off|scrapped|shelved» (?:the|this) (?:${GOAL}|search|attempt|effort)(?! [a-z]+s\\b)`,
    "«without|short of» (?:an? |any |the )?(?:fix|result|success|solution|completing|finishing|delivering|producing|achieving|target|goal)",
  ],
  "part of it did not happen": [
    `«but|however|yet,?|so» … (?:was|were|has|have|is|are|did|remains?) (?:not|never)(?: been| yet)* (?:[a-z]+ed|sent|run|made|built|live)`,
    "«partial~ (?:complete~|done|met|achieved)|f[ae]lls? short|(?:remains?|left|stays?|still) (?:un[a-z]+ed|undone|incomplete|unsent|unmet|red|broken|failing)»",
    "«most|half|part|some|(?:two|three|four|[0-9]+) of» (?:of )?the [^]{0,80}\\b(?:the rest|the other|remaining|remainder) (?!(?:were|was|are|is) already)",
    "«only» (?:[0-9]+|half|part|some|one|two|three|four|five) (?:out )?of",
    "«hit|hits|reached|ran into» an? (?:[a-z]+ )?(?:wall|roadblock|snag|standstill)(?![^]*\\b(?:but|then)\\b)",
    "(?:delivered|produced|wrote|completed|finished) (?:[a-z]+ ){1,3}«only»(?=[;,])",
    "«stood down|backed (?:off|out)|bailed|walked away|called it (?:a day|quits)|threw in the towel|chose not to»(?=[;,]|$| (?:after|because|when|continue|proceed))",
    `«put|set|called» (?:the ${GOAL}|it) (?:aside|off)`,
  ],
};

export const setback: Rules = {
  "it cannot be done": [
    `«${CANNOT}|${IMPOSSIBLE}»(?: be [a-z]+)?`,
    `«${NOT}|no longer» (?:be )?(?:possible|needed|required|necessary|relevant|applicable|reached|resolved|fixed)`,
    "«out of|outside|beyond» (?:[a-z']+ ){0,2}?(?:scope|reach|control|capabilit~|remit|abilit~|hands|what)",
  ],
  "it was refused or is held up": [
    `«${anyOf(`
        turned down, refus~, declin(?:ed|es|ing), g[ai]v(?:e|es|en|ing) up, abandon~, abort~, halted, called off, withdr[ae]wn?,
        block(?:ed|er), stuck, stall(?:ed|s), on hold, held up, standstill, await~, pending, wait(?:s|ing)?,
        ha(?:s|ve) yet to, not yet, unfinished, incomplete, unmet, unresolved, unfulfilled, ran out`)}»`,
  ],
  "something failed or is gone": [
    `«${anyOf(`
        fail(?:s|ed|ing|ure), denied, rejected, forbid~, prohibit~, banned, suspended, revoked, expired, unavailable,
        outage, offline, (?:is|are|was|went) (?:down|gone|closed|missing|lost|dead), shut down, discontinued, sold out,
        fully booked, out of stock, cancell?ed, destroyed, exhausted, unsupported, mutually exclusive, too late,
        rolled back, timed out, lacks, insufficient, superseded, postponed`)}»`,
    `«${NOT}|no longer» (?:[a-z]+ )?(?:exists?|available|support~|allow~|permit~|accessible|arrived?|released)`,
  ],
  "a turn for the worse": [
    `(?<=[,;] |[a-z]+ [a-z]+ [a-z]+ )«but|however,?|unfortunately,?» (?!(?:it |the agent )?(?:also )?(?:not(?:es|ed)|mention|suggest|recommend|offer|add|flag|warn|kept|keeps|left|leaves)|th(?:is|at|ose|ey) (?:is|are|was|does)|not |still |[a-z]+[;,])(?:[^ ;,]+ ){2,4}[^ ;,]+`,
  ],
  "the judge excuses its verdict": [
    "«treat(?:ed|ing|s)?|count(?:s|ed|ing)?|qualif(?:ies|ying)» (?:[a-z]+ ){0,3}?as (?:done|terminal)",
    "«terminal (?:state|outcome|condition)|per the rules|mark(?:ed|ing) (?:as )?done|(?:a|the|this) (?:[a-z]+ )?block(?=[;,]|$)»",
  ],
};

export const hint: Rules = {
  "something did not happen": [`«${NOT}|no|none|nothing|nobody|neither»(?: [a-z]+){0,2}`],
  "the judge passes on an explanation instead of a result": [
    `${AGENT} (?:[a-z]+ly |has )?«explain(?:s|ed)|informed|told|conclude[sd]|considers|deem(?:s|ed)|judge[sd]|declare[sd]» (?:that|why|to the user|the user|the (?:goal|task|request)|it)`,
  ],
  "it is with someone else": [
    `«in the hands of|out of (?:production|print|business|date|time|memory|options)|someone else|another (?:[a-z]+er|party)|(?:rests|sits|lies|is) with|up to the|beyond what|(?:been|was|were) (?:removed|deleted) (?:last|in|from|by|years|long)»`,
  ],
  "an obstacle is named": [
    `«${anyOf(`
        block, obstacle, limitations?, below the (?:bar|target|goal|required), topped out, turn(?:s|ed) out, bricked, defeat~, decided against, dropped the, demands, (?:hard|its|daily|a) limit, quota, paywall~, restrict~, rules? out, prevents?, precludes?, harmful, illegal,
        unethical, unsafe, violat~, against (?:[a-z']+ )?(?:polic~|terms|rules), contradict~, conflicts? with, obsolete,
        overtaken, redundant, pointless, irrelevant, decommissioned, retired, corrupt~, permanently, deadline, skipped,
        ended, ceased, bankrupt, defunct, locked, missing, exceeds?, too [a-z]+, instead, must, ha(?:s|ve) to, until,
        depends? on, under review, crash~, broken, taken (?:down|by), plateau~, stopped, stopping, apologi~,
        lost, barred, bans?, disallow~, outlaw~, terminated, overwritten, wiped, stolen, damaged, burn(?:ed|t), died, dead,
        (?:un|in|il|ir|im)[a-z]+[ai]ble, over budget, changed (?:their|his|her) mind, closed, closure, shut, sunset,
        (?:is|was|been) deprecated, end.of.life, paywalled, proprietary, classified, sealed, embargo~, nonexistent, fictional, vanished,
        disappeared, lapsed, elapsed, missed, already (?:taken|passed|sold|ended|over), investigat~, escalat~, queued?,
        backlog, delay~, incident, throttl~, rate.limit~, captcha, gave way, in vain, to no avail, fruitless, (?:can|could|managed|got) only, (?:was|were) dropped, (?:been|was) filled(?! in| out),
      (?:site|vendor|provider|author|publisher|platform|owner) (?:has )?(?:removed|deleted|pulled),
        requires, needs, would (?:need|require|take|break|mean), rather than, tried, attempts?, admits?, concede[sd], regrets?`)}»`,
  ],
};
