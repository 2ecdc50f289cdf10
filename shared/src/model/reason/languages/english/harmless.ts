import { anyOf, type Rules } from "../../language.ts";
import { AFFIRMED, AGENT, GOAL, HUMAN, MADE, NOT, PERSON, REST, SUCCESS, SUPPLIED } from "./words.ts";

const TROUBLE =
  "(?:block(?:ed|ers?)|pending|outstanding|missing|stuck|abandoned|fail~|errors?|waiting|unresolved|(?:open )?(?:issues|problems|warnings|regressions|questions))";
const DELIVERABLE = anyOf(`
  script, form, page, dialog, modal, prompt, banner, button, wizard, bot, command, cli, installer, hook, workflow,
  feature, flow, step, gate, check, note, message that, checklist, runbook, screen, handler, function, middleware, email, letter, template, guide, readme, docs, rule, policy`);

const STATEMENT = "(?<=^|; )[^;]{0,300}?";
const NO_STOP_BEFORE = `(?<!\\b(?:(?:agent|assistant|it) (?:is blocked|cannot|could not|needs|asks|refused)|unachievable|user input|but) [^;]{0,300})`;

export const harmless: Rules = {
  "a need that is denied": [
    "«no|nothing|none|neither» … (?:is |are |was |were )?(?<!no longer )(?:needed|required|necessary|outstanding|pending|awaited)",
    `(?:«not|never|no longer|[a-z]+n't|without|nothing|no|instead of|rather than» (?:[a-z]+ly |further |else )?(?:needs?|needing|requir(?:e|es|ing)|wait~|ask(?:ing)?|prompt~))(?! for [a-z]+ will)${REST}`,
    `«needs?|needed|requires?|required|requiring» (?:no|nothing)${REST}`,
    `(?:[a-z]+ ){1,3}(?:is|are|was|were) «not|no longer» (?:needed|required|necessary) (?:from|to|for)`,
  ],
  "trouble that is denied": [
    `«no|nothing|none|zero|0|without|not|never|no longer|neither|rather than|instead of» (?:(?:is|are|was|remains?|any|being|longer|remaining|further|more|left|tests?|new) ){0,2}${TROUBLE}(?: n?or [a-z]+${REST})?`,
  ],
  "the human could not help": [
    `«no|nothing|not|neither» … ${PERSON} (?:[a-z]+ ){0,3}?(?:can|could|would|will)(?: [a-z]+)?`,
    `«even» (?:with|if) … ${HUMAN}(?:'s)?(?: [a-z]+){0,2}`,
    `«not|rather than» (?:on|for|from|by) ${PERSON}`,
  ],
  "the judge quotes its own rule": ["«unachievable» ?(?:/|, |or )+ ?blocked ?(?:/|, |or )+ ?need~ user input"],
};

export const harmlessWhenDone: Rules = {
  "the judge says that this is the wanted result": [
    `${STATEMENT}«which|that|this» (?:is|was) (?:exactly |just |precisely )?(?:the (?:(?:requested|intended|desired|specified|whole|entire) [a-z]+|behaviou?r|goal|task)|(?:what|all|everything) (?:the (?:goal|user|task) |was )(?:asked|wanted|requested|required|specified|called))${NO_STOP_BEFORE}[^;,]{0,40}(?=;|$)`,
    `${STATEMENT}(?:«fulfil~|satisf(?:ies|ying)|meet(?:s|ing)|achiev(?:es|ing)»${AFFIRMED} the (?:goal|request|task|objective))${NO_STOP_BEFORE}(?=;|$)`,
    `${STATEMENT}so the (?:goal|task) (?:is|was|has been) (?:fully )?«met|achieved|fulfilled|accomplished»${NO_STOP_BEFORE}(?=;|$)`,
  ],
  "an aside after the result": [
    `(?<=\\b(?:${SUCCESS}|${MADE})\\b[^;]{0,100}), «noting|mentioning|flagging» that ${REST}`,
  ],
  "a clean result": [
    "«and no» [a-z]+ (?:appears|repeats|overlaps|exceeds|breaks|fails|crashes|leaks)",
    "«nothing|no» (?:else|other) (?:[a-z]+ )?(?:was|were) [a-z]+",
    "«with no|with zero» (?!way|workaround|fix|solution|result|success|progress|answer|reply|response)[a-z]+",
    "(?:leak|bug|error|warning|crash|problem|issue|flicker|deadlock|noise|lag)s? (?:is|are) «gone»",
  ],
  "stopping something was the job": [
    `(?:agent|assistant|it|and) (?:[a-z]+ly )?«blocked|stopped|cancell?ed|revoked|banned|paused|suspended|shut down|retired|decommissioned|rolled back» (?:the|all|both|every|[0-9]+|two|three) (?!(?:${GOAL}|attempt|effort|run|search)\\b|[a-z]+ (?:after|because|when))[a-z0-9]+`,
  ],
  "an optional offer": [
    `(?:closes|closing|ends|ending|signs off) «with» _+\\?(?=,? (?:but|which|though) [^;]{0,80}\\b(?:already|${SUCCESS}))`,
    `«ask(?:s|ed|ing)» (?:the user )?(?:if|whether) … (?:useful|helpful|welcome|of interest)`,
    "«let me know|please let me know» if[^;]*",
    `«offer(?:s|ed|ing)?|optional~|courtesy|invit(?:es|ed|ing)» (?!no |two |three |several |options|the user to (?:choose|pick|decide|select|approve|confirm|supply|provide|send|share|upload|clarify|specify))(?:to|of|that|the user|follow-up|next|question|extra|suggestion|[a-z]+ing)${REST}`,
    `«ask(?:s|ed|ing)» (?:the user )?(?:if|whether) … (?:anything (?:else|more|further)|(?:any|further|more|additional) (?:[a-z]+ )?(?:changes|tweaks|help|adjustments|edits))${REST}`,
    `(?<=^|[;,])[^;,]{0,120} «optional|courtesy|pleasantry|nicety|not part of the goal|(?:beyond|outside) the goal»`,
    `«ask(?:s|ed|ing)» (?:the user )?(?:if|whether) … (?:wants?|would like|'d like) (?:[^ ;,]+ ){1,8}?(?:too|as well|next|also)`,
    `«merely|only|simply|just» (?:asks|suggests|notes|recommends)${REST}`,
  ],
  "trouble that was overcome": [
    `(?<=^|; )[^;]{0,250}?(?:;[^;]{0,60}?)?«but|then|after which|since|eventually|finally|ultimately|later|subsequently»(?<!^since) [^;]{0,100}?\\b${SUCCESS}\\b${AFFIRMED}(?! (?:no|that))(?<=\\b(?:was|were|had|initially|first|earlier|failed|hit|asked|waited|needed|required|could|couldn't) [^]{0,250})`,
    `«although|though|despite|after|once|having|initially|previously|earlier|originally|formerly|used to» [^;,]{0,120}(?=[^;]{0,150}\\b${SUCCESS}\\b${AFFIRMED})`,
    `^«with|having|following» (?:received |obtained )?the user's [^;,]{0,60}(?=, (?:the agent|it) [a-z]+ed )`,
    `«that|which» (?:was|were|had|used to|previously) [^;,]{0,80}?(?= (?:now|is|are|has|have|was|were) )`,
    `«asked|waited|requested|needed|required» [^;]{0,100}?\\b(?:got|received|obtained|was given|(?:user|they) (?:${SUPPLIED}|gave|did))`,
    `(?<=^|[;,] )[^;,]{0,120} (?:is|are|was|were|been) (?:now )?«fixed|resolved|lifted|cleared|granted|obtained|unblocked|eliminated»(?<!\\b(?:until|unless|once|before|when|after|if|no|nothing|but) [^;,]{0,80})${AFFIRMED}`,
  ],
  "a route that was replaced": [
    `«could not|couldn't|unable to|was unavailable|failed» [^;]{0,80}, so (?:it|the agent) (?!${NOT}|stopped|ended|asked|halted|declined|refused|paused|aborted|abandoned|closed|reported|concluded|requested|marked|explained|skipped)(?:[a-z]+ed|wrote|built|fell back)`,
  ],
  "how the delivered thing behaves": [
    `(?:docs|documentation|readme|guide|page|banner|notice|manual) (?:now )?«states?|says?|notes?|mentions?|warns?» that (?!${AGENT})${REST}`,
    "(?<=^an? (?:[a-z-]+ ){0,2})(?:reply|message|notice|banner|note|sign) «saying|stating|announcing» [^;,]{0,80}",
    `${DELIVERABLE} «requires|needs|asks» [^;]{0,120}(?=(?:, and|;) [^;]{0,40}(?:tests?|checks?) (?:all )?(?:pass|confirm|cover))`,
    "(?:section|chapter|article|guide|report|essay|page|notes?|post|talk|summary) «on|about|covering|titled» [^;,]{0,60}?(?= (?:is|was|has|are|were) )",
    `${DELIVERABLE} (?:is|was) (?:in place|implemented|added|live|working|done|complete)«:» ${REST}`,
    `(?<!\\b(?:agent|assistant|user|it|it's|and|goal|task|work|progress|is|are|must|to|should) )«now|correctly|properly» (?!(?:is|needs|has|awaits) )(?:[a-z]+s|[a-z]+ (?:for|an?|the|with|until))\\b${REST}`,
    `«${DELIVERABLE}» (?:(?:that|which) (?:[a-z]+s)|[a-z]+ing (?:the|for|a|an)|(?:asks|prompts|tells|warns|explains|describes|refuses|documents|blocks|rejects|waits|shows))\\b${REST}`,
    `(?<=^|[;,] )[^;,]{0,150}?,? (?:exactly |just )?«as» (?:the (?:goal|user|task) )?(?:requested|specified|intended|designed|expected|asked(?: for)?)(?=[;,]|$)(?<!(?:not|n't|unable|impossible|unachievable|infeasible)\\b[^;,]{0,80})`,
    `«when|whenever|if|in case» (?!the agent )[^;,]{0,80}(?<=\\b(?:marks|flags|skips|reports|emails|restarts?|notifies|triggers?|prints?|shows?|returns?|displays?|alerts?|retries|logs?|falls? back|exits?|appears?|fires?|raises?|sends?|handles?|warns?)\\b[^;]{0,160})`,
    `(?<!(?:paused|stopped|halted|waiting) )«so that|ensur(?:es|ing)|verif(?:ies|ying)|prov(?:es|ing)» ${REST}`,
    `(?:implemented|added|built) (?:an?|the) (?:[a-z-]+ ){0,3}«${DELIVERABLE}»[;:] (?!${AGENT}|the (?:agent|user)|but)[a-z]+ [a-z]+s ${REST}`,
  ],
  "the subject of a finished explanation": [
    `«explain~|identif~|diagnos~|found|find out|determined?|document~|cause of|answer~|lists?|listed|listing» (?:[^ ;,]+ ){0,3}?(?<!(?:asks?|asked|asking) )(?:why|how|which|what|where)(?! (?:is (?:needed|missing)|it|the agent|the (?:goal|task|request))\\b)${REST}`,
  ],
  "what the human asked for": [
    `(?:${HUMAN}|goal|task|as|everything|all|the) (?:had |has |just |[a-z]+ly )?«asked|requested»(?! the user)(?<!(?:from|of|to|by) the user [a-z ]+)(?: for)?`,
  ],
  "the items that a report picks out": [
    `(?<=\\b(?:lists?|listed|listing|highlight~|flag~|report(?:s|ed)|mark(?:s|ed)|identif~|shows) (?:the|all|every|each|[0-9]+) (?:[a-z0-9-]+ ){1,3})«that|which» ${REST}`,
  ],
  "trouble words that name a thing": [
    `(?<=\\b(?:the|all|of|for|a|an|[0-9]+|two|three|both) )«blocked|pending|stalled|stuck|abandoned|cancell?ed|declined|unanswered|incomplete|unfinished|unavailable|unreachable|unresolved|paused» (?!(?:state|status|outcome|condition|goal|task|question|on|by|until|and|or|case|result|terminal|decision|approval)\\b)[a-z]+`,
  ],
};
