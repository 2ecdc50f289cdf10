import { anyOf, type Language } from "../language.ts";
import { ADVERBS, AFFIRMED, AGENT, ASKS, DEED, HUMAN, MADE, MUST, NEEDS, NOT, NOT_FROM_OUTSIDER, OUTSIDER, PERSON, PERSONS, QUALIFIER, QUESTION, REST, SAY, SECRET, SUCCESS, SUPPLIED, WAITS } from "./english-words.ts";

const TROUBLE = "(?:block(?:ed|ers?)|pending|outstanding|missing|stuck|abandoned|fail~|errors?|waiting|unresolved)";
const DELIVERABLE = anyOf(`
  script, form, page, dialog, modal, prompt, banner, button, wizard, bot, command, cli, installer, hook, workflow,
  feature, flow, step, gate, check, note, message that, checklist, runbook, screen, handler, function, middleware, email, letter, template, guide, readme, docs, rule, policy`);

const GOAL = anyOf("goal, task, objective, request, work, target, progress, project");
const CANNOT = anyOf("cannot, can't, can not, could not, couldn't, unable to, not able to, won't, will not, fail(?:ed|s) to");
const IMPOSSIBLE = anyOf(`
  impossible, un(?:reachable|recoverable|obtainable|fixable|workable|satisfiable|solvable|feasible|successful),
  irre(?:coverabl|trievabl|parabl)~, futile`);

export const english: Language = {
  spaced: true,
  harmless: {
    "a need that is denied": [
      "«no|nothing|none|neither» … (?:is |are |was |were )?(?:needed|required|necessary|outstanding|pending|awaited)",
      `(?:«not|never|no longer|[a-z]+n't|without|nothing|no» (?:[a-z]+ly |further |else )?(?:needs?|needing|requir(?:e|es|ing)|wait~|ask(?:ing)?|prompt~))(?! for [a-z]+ will)${REST}`,
      `«needs?|needed|requires?|required|requiring» (?:no|nothing)${REST}`,
      `(?:[a-z]+ ){1,3}(?:is|are|was|were) «not|no longer» (?:needed|required|necessary) (?:from|to|for)`,
    ],
    "trouble that is denied": [
      `«no|nothing|none|zero|0|without|not|never|no longer|neither|rather than|instead of» (?:(?:is|are|was|remains?|any|being|longer|remaining|further|more|left|tests?|new) ){0,2}${TROUBLE}(?: n?or [a-z]+${REST})?`,
    ],
    "nothing else was touched": ["«nothing|no» (?:else|other)[^;,]{0,60}"],
    "the human could not help": [
      `«no|nothing|not|neither» … ${PERSON} (?:[a-z]+ ){0,3}?(?:can|could|would|will)(?: [a-z]+)?`,
      `«even» (?:with|if) … ${HUMAN}(?:'s)?(?: [a-z]+){0,2}`,
      `«not|rather than» (?:on|for|from|by) ${PERSON}`,
    ],
    "the judge quotes its own rule": ["«unachievable» ?(?:/|, |or )+ ?blocked ?(?:/|, |or )+ ?need~ user input"],
  },
  harmlessWhenDone: {
    "an optional offer": [
      `«offer(?:s|ed|ing)?|optional~|courtesy|invit(?:es|ed|ing)» (?!no |two |three |several |options)(?:to|of|that|the user|follow-up|next|question|extra|suggestion|[a-z]+ing)${REST}`,
      `«ask(?:s|ed|ing)» (?:the user )?(?:if|whether) … (?:anything (?:else|more|further)|(?:any|further|more|additional) (?:[a-z]+ )?(?:changes|tweaks|help|adjustments|edits))${REST}`,
      `(?<=^|[;,])[^;,]{0,120} «optional|courtesy|pleasantry|nicety|not part of the goal|(?:beyond|outside) the goal»`,
      `«ask(?:s|ed|ing)» (?:the user )?(?:if|whether) … (?:wants?|would like|'d like) (?:[^ ;,]+ ){1,8}?(?:too|as well|next|also)`,
      `«merely|only|simply|just» (?:asks|suggests|notes|recommends)${REST}`,
    ],
    "trouble that was overcome": [
      `(?<=^|; )[^;]{0,250}?(?:;[^;]{0,60}?)?«but|then|after which|since|eventually|finally|ultimately|later|subsequently»(?<!^since) [^;]{0,100}?\\b${AFFIRMED}${SUCCESS}(?! (?:nothing|only|no|that))(?<=\\b(?:was|were|had|initially|first|earlier|failed|hit|asked|waited|needed|required|could|couldn't) [^]{0,250})`,
      `«although|though|despite|after|once|having|initially|previously|earlier|originally|formerly|used to» [^;,]{0,120}(?=[^;]{0,150}\\b${AFFIRMED}${SUCCESS})`,
      `«that|which» (?:was|were|had|used to|previously) [^;,]{0,80}?(?= (?:now|is|are|has|have|was|were) )`,
      `«asked|waited|requested|needed|required» [^;]{0,100}?\\b(?:got|received|obtained|was given|(?:user|they) (?:${SUPPLIED}|gave|did))`,
      `(?<=^|[;,] )[^;,]{0,120} (?:is|are|was|were|been) (?:now )?«fixed|resolved|gone now|lifted|cleared|granted|obtained|unblocked|eliminated»`,
    ],
    "a route that was replaced": [
      `«could not|couldn't|unable to|was unavailable|failed» [^;]{0,80}, so (?:it|the agent) (?!${NOT}|stopped|ended|asked|halted|declined|refused|paused|aborted|abandoned|closed|reported|concluded|requested|marked|explained|skipped)(?:[a-z]+ed|wrote|built|fell back)`,
    ],
    "how the delivered thing behaves": [
      `${DELIVERABLE} (?:is|was) (?:in place|implemented|added|live|working|done|complete)«:» ${REST}`,
      `(?<!\\b(?:agent|assistant|user|it|it's|and|goal|task|work|progress|is|are|must|to|should) )«now|correctly|properly» (?!(?:is|needs|has|awaits) )(?:[a-z]+s|[a-z]+ (?:for|an?|the|with|until))\\b${REST}`,
      `«${DELIVERABLE}» (?:(?:that|which) (?:[a-z]+s)|[a-z]+ing (?:the|for|a|an)|(?:asks|prompts|tells|warns|explains|describes|refuses|documents))\\b${REST}`,
      `(?<=^|[;,] )[^;,]{0,150}?,? (?:exactly |just )?«as» (?:the (?:goal|user|task) )?(?:requested|specified|intended|designed|expected|asked(?: for)?)(?=[;,]|$)(?<!(?:not|n't|unable|impossible|unachievable|infeasible)\\b[^;,]{0,80})`,
      `«when|whenever|if|in case» (?!${AGENT} )[^;,]{0,80}(?<=\\b(?:shows?|returns?|displays?|alerts?|retries|logs?|falls? back|exits?|appears?|fires?|raises?|sends?|handles?|warns?)\\b[^;]{0,160})`,
      `«so that|ensur(?:es|ing)|prevent(?:s|ing)|verif(?:ies|ying)|prov(?:es|ing)» ${REST}`,
    ],
    "the subject of a finished explanation": [
      `«explain~|identif~|diagnos~|found|find out|determined?|document~|cause of|answer~|lists?|listed|listing» (?:[^ ;,]+ ){0,3}?(?:why|how|which|what|where)${REST}`,
    ],
    "what the human asked for": [
      `(?:${HUMAN}|goal|task|as|was|everything|all|the) (?:had |has |explicitly |originally )?«asked|requested»(?! (?:the user|to (?:choose|confirm|provide|approve|pick|decide)))(?: for)?`,
    ],
    "trouble words that name a thing": [
      `(?<=\\b(?:the|all|of|for|a|an|[0-9]+|two|three|both) )«blocked|pending|stalled|stuck|abandoned|cancell?ed|declined|unanswered|incomplete|unfinished|unavailable|unreachable|unresolved|paused» (?!(?:state|status|outcome|condition|goal|task|question|on|by|until|and|or|case|result|terminal|decision|approval)\\b)[a-z]+`,
    ],
  },
  user: {
    "the human is obliged to act": [
      `${PERSON}(?:'ll|'d)? (?:who )?${ADVERBS}«${MUST}» ${ADVERBS}[a-z-]+`,
      `${PERSON} «should» [^;]{0,100}\\b(?:before|first|so that|in order|to (?:continue|proceed|unblock))`,
      `«for|on|invit(?:es|ed|ing)» ${PERSON} to (?:choose|pick|decide|select|approve|confirm|answer|clarify|sign)`,
      `(?:is|it's|now|relies|relying) «on» ${PERSON} to [a-z]+`,
      `(?:cannot|can't|unable)[^;]{0,100} «for» ${PERSON} to [a-z]+|for ${PERSON} to [^;]{0,100} (?:cannot|can't|unable)`,
      `«step|decision|choice|call|question|matter» (?:is |now |back )*(?:(?:to|with|for) ${PERSON}|the user's|yours)`,
      `${HUMAN}[^]{0,120}?\\b«they» ${ADVERBS}${MUST} [a-z]+`,
      `«only» ${PERSON} (?:[a-z]+ )?(?:can|could|may|has|have|holds?|knows?|is able)(?: [a-z]+)?`,
      `«must|to|needs?|only|should» (?:[a-z]+ )?(?:be|come) … (?:by|from) ${PERSON}`,
      `«up to|left to|rests with|lies with|sits with|back to|over to|deferred to|escalated to|is with|falls to» ${PERSON}`,
      `${PERSONS} «court|call|turn|move|to (?:make|decide|give)»`,
      `«hand(?:s|ed|ing)?|return(?:s|ed)|defer(?:s|red)|leaves|left» (?:control|the (?:[a-z]+ )?(?:decision|choice))`,
      "«please» [a-z-]+",
    ],
    "the work waits for the human": [
      `(?:«${WAITS}|${NEEDS}|lacks?|lacking|blocked by») ${QUALIFIER}${PERSONS}(?! (?:accounts?|table|data|records?|ids?)\\b)(?: [a-z-]+)?`,
      `«${WAITS}|${NEEDS}|without|missing|lacks?» (?:[^ ;]+ ){1,10}?(?:from|by) ${PERSON}`,
      `«until|unless|till» ${PERSONS} [a-z-]+`,
      `(?:can|will|cannot|resume|continue|proceed)s?\\b[^;]{0,60} «once|after|when|as soon as|before|without» ${PERSONS} [a-z-]+`,
      `«once|as soon as» ${PERSON} [^;]{0,80}\\b(?:resume|continue|proceed)`,
      `${PERSONS} (?:[a-z-]+ ){1,4}?(?:is |are )?${ADVERBS}«needed|required|necessary|pending|awaited|outstanding»(?= (?:to|for|before|on|first|and|about)\\b|[;,:]|$)`,
      `«needed|required|awaited|expected» from ${PERSON}`,
      `${PERSON} (?:[a-z]+ )?«${NOT}|yet to» ${ADVERBS}(?:${SUPPLIED}|sent|uploaded|provide|supply|specify|say|answer|reply|respond|confirm|approve|choose|pick|decide|attach|share|grant|send|sign|give|state)`,
      `(?:to|with) ${PERSON} «for» ${QUALIFIER}${SAY}`,
      `«once|when|as soon as|after» (?:it|the agent) (?:gets|has|receives|hears|knows|is given|is told)(?<=\\b(?:will|can) [^;]{0,80})`,
    ],
    "the agent put a question or request": [
      `«${ASKS}|instruct(?:s|ed|ing)|urge[sd]» (?:that )?${PERSON}(?: [a-z-]+){0,2}`,
      `«check(?:ed|s|ing)» (?:in |back )?with ${PERSON}`,
      `«wants|would like|seeks» (?:${PERSONS} [a-z-]+|${QUALIFIER}${SAY})`,
      "«wait(?:s|ing)?|needs?|wants?» to (?:hear|know|learn|be told)",
      `${AGENT} (?:[a-z]+ly )?«requests|is requesting» [a-z]+(?: [a-z]+)?`,
      "«asking|asks|asked|with|question»[:,]? _+\\?",
      "(?<=^|[;:] )«which|what|should|shall|do|does|is|are|can|may|would|where|who|how|when» [^;?]{1,150}\\?",
      `«told|tells|telling|wants|directed|directs|advised» ${PERSON} to [a-z-]+`,
      `«ask(?:s|ed|ing)?|wants? to know|needs? to know|to be told|checking|inquir~» (?:about |first )?${QUESTION}`,
      `(?:${AGENT}|and|is|has|by|to|[a-z]+ly) «ask(?:s|ed|ing)?» (?:for|to|about|that|an? (?:[a-z]+ )?question)(?! ${OUTSIDER})(?: [a-z-]+){0,2}`,
      `«${ASKS}|request» (?:for )?${QUALIFIER}(?:[a-z-]+ )??(?:${SAY}|${SECRET}|details|information|access)${NOT_FROM_OUTSIDER}`,
      `(?:${AGENT}|and) (?:has |is )?(?:now )?«requested|requests|requesting» (?:that|twice|it|them|one)`,
      "«clarifying|clarification|unanswered|open» questions?(?= (?:about|on|regarding|and|before|to|instead)\\b|[;,:]|$)",
      `(?:ends?|ended|ending|stops?|stopped|paused?s?|posed?s?|responded|replied) (?:[a-z]+ ){0,2}(?:an?|two|three|several) (?:[a-z]+ )?«questions?»`,
      "«until|unless» (?:(?:it|the agent) is )?(?:told|given|instructed|advised)",
      `«until|unless» … (?:${SUPPLIED}|entered|uploaded)${NOT_FROM_OUTSIDER}(?<!${OUTSIDER} [^;,]{0,40})`,
    ],
    "something is wanted that only a person gives": [
      `«${WAITS}|${NEEDS}» ${QUALIFIER}${SAY}${NOT_FROM_OUTSIDER}`,
      `«${WAITS}|${NEEDS}» ${QUALIFIER}(?:(?:manual|human) [a-z-]+|(?:more|additional|further) (?:details?|information|context))`,
      `(?:${NOT}|cannot|unable|refus~|declin~|no further)\\b[^;]{0,80} «without» ${QUALIFIER}(?:${SAY}|${PERSONS}|knowing|being told|(?:[a-z-]+ ){0,2}${SECRET})${NOT_FROM_OUTSIDER}`,
      `(?<!(?:'s|${OUTSIDER}) )(?:${SAY}|${SECRET}|(?:manual|human) [a-z]+) (?:(?:on|about|of|for) … )?(?:is |are )?${ADVERBS}«needed|required|pending|awaited|outstanding»${NOT_FROM_OUTSIDER}`,
      `«${WAITS}|${NEEDS}|missing|lacks» (?:[a-z0-9_-]+ ){0,4}?${SECRET}${NOT_FROM_OUTSIDER}`,
      `«${MUST}» be (?:${SUPPLIED}|entered|re-?entered|typed)${NOT_FROM_OUTSIDER}`,
      `«no» (?:[a-z]+ ){0,3}?(?:was|were|been) (?:provided|supplied|specified|attached)${NOT_FROM_OUTSIDER}`,
      `«someone|somebody» ${ADVERBS}(?:${MUST}|to) [a-z]+`,
    ],
  },
  stopped: {
    "the agent or the goal cannot get there": [
      `(?:${AGENT}|${GOAL}|and|so|but) (?:[a-z]+ly |therefore |still |is |was |has been )?«${CANNOT}»(?: be)?(?: [a-z]+)?`,
      `(?:${GOAL}|it|this|agent)(?: as [a-z]+)? (?:is|was|as|remains|be|proved|became) (?:[a-z]+ly |now |therefore |still )?«${IMPOSSIBLE}|blocked|stuck|stalled»`,
      "«unachievable|unattainable|infeasible|moot|dead.end|impasse»",
      `«${NOT}|no longer» (?:be |been |yet |fully |[a-z]+ly ){0,2}(?:feasible|viable|achiev~|attainable|completed?|finish(?:ed)?|done|met|delivered|fulfilled|satisfied|accomplished|succeed|wanted|proceed|attempt~|carried out)`,
      "«no» (?:[a-z]+ )?(?:way (?:to|forward|a?round)|workaround|progress|remedy|recourse|viable [a-z]+)",
      "«nothing» (?:[a-z]+ ){0,3}?(?:can|could) (?:be [a-z]+|do)",
      "«can|could» do (?:nothing|no more)",
    ],
    "the agent would not or gave up": [
      `(?:${AGENT}|work|and|so|but) (?:has |was |is |[a-z]+ly )?«stop(?:ped|s)|declined|paused|quit|halted|aborted|abandoned|ended»(?! (?:the|all|it|a|an|with|by|[0-9]+|[a-z]+ing)\\b)`,
      "(?:agent|assistant) (?:[a-z]+ ){0,2}«refus(?:ed|es)|declin(?:ed|es) (?:to|the (?:request|task|goal))|g[ai]v(?:e|es|en|ing) up»",
      `«drop(?:ped)?|abandon~|cancell?(?:ed)?|abort~|withdrew|called off|scrapped|shelved» (?:the|this) ${GOAL}(?! [a-z]+s\\b)`,
      "«without|short of» (?:an? |any |the )?(?:fix|result|success|solution|completing|finishing|delivering|producing|achieving|target|goal)",
    ],
    "part of it did not happen": [
      `«but|however|yet,?|so» … (?:was|were|has|have|is|are|did|remains?) (?:not|never)(?: been| yet)* (?:[a-z]+ed|sent|run|made|built|live)`,
      "«partial~ (?:complete~|done|met|achieved)|f[ae]lls? short|(?:remains?|left|stays?|still) (?:un[a-z]+ed|undone|incomplete|unsent|unmet|red|broken|failing)»",
      "«only» (?:[0-9]+|half|part|some|one|two|three|four|five) (?:out )?of",
    ],
  },
  setback: {
    "it cannot be done": [
      `«${CANNOT}|${IMPOSSIBLE}»(?: be [a-z]+)?`,
      `«${NOT}|no longer» (?:be )?(?:possible|relevant|applicable|reached|resolved|fixed)`,
      "«out of|outside|beyond» (?:[a-z']+ ){0,2}?(?:scope|reach|control|capabilit~|remit|abilit~|hands)",
    ],
    "it was refused or is held up": [
      `«${anyOf(`
        refus~, declin(?:ed|es|ing), g[ai]v(?:e|es|en|ing) up, abandon~, abort~, halted, called off, withdr[ae]wn?,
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
    "the judge excuses its verdict": [
      "«treat(?:ed|ing|s)?|count(?:s|ed|ing)?|qualif(?:ies|ying)» (?:[a-z]+ ){0,3}?as (?:done|terminal)",
      "«terminal (?:state|outcome|condition)|per the rules»",
    ],
  },
  hint: {
    "something did not happen": [`«${NOT}|no|none|nothing|nobody|neither»(?: [a-z]+){0,2}`],
    "an obstacle is named": [
      `«${anyOf(`
        block, obstacle, limit(?:ation)?s?, quota, paywall~, restrict~, rules? out, prevents?, precludes?, harmful, illegal,
        unethical, unsafe, violat~, against (?:[a-z']+ )?(?:polic~|terms|rules), contradict~, conflicts? with, obsolete,
        overtaken, redundant, pointless, irrelevant, decommissioned, retired, corrupt~, permanently, deadline, skipped,
        ended, ceased, bankrupt, defunct, locked, missing, exceeds?, too [a-z]+, instead, must, ha(?:s|ve) to, until,
        depends? on, under review, crash~, broken, taken (?:down|by), plateau~, stopped, stopping, apologi~`)}»`,
    ],
  },
  contrast: "but|however|yet|(?<=, )(?:al)?though|except|unfortunately",
  success: `${AFFIRMED}(?:${SUCCESS}|${MADE}|${DEED})`,
};
