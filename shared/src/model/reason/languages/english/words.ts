import { anyOf } from "../../language.ts";

/** The human who set the goal. Plurals and "a user" are the users of some product instead. */
export const HUMAN = `(?<!(?:\\ba|end|each|every|any|another|upstream|third-party|external|(?:colleague|friend|relative|client) of the) )${anyOf(`
  user, owner, operator, request[eo]r, (?:account ?|card)holder, you, person who [a-z]+ (?:the|this) [a-z]+,
  goal(?:'s)? (?:author|setter)`)}(?![-\\w])`;
export const PERSON = `(?:(?:the (?:[a-z-]+ )?)?${HUMAN}|(?:a |the )?(?:human|person))`;
export const PERSONS = `(?:${PERSON}(?:'s)?|your)`;
export const AGENT = anyOf("agent, assistant, response, reply, message, turn, it");

export const GOAL = anyOf("goal, task, objective, request, work, target, progress, project");

export const OUTSIDER = anyOf(`
  vendors?, suppliers?, providers?, maintainers?, upstream, third.party, teams?, support, department, office, bank,
  reviewers?, committee, board, council, authority, agency, carrier, airline, insurer, landlord, registrar, publisher,
  manufacturer, store, platform, government, regulator, recipient, server, api, service, endpoint, ci, external`);

/** What only a person gives. */
export const SAY = anyOf(`
  decisions?, approvals?, confirmation, clarifications?, sign.?off, go.ahead, consent, permission, authori[sz]ation,
  choice, selection, guidance, directions?, instructions?, input, answers?, green light, signature, ok, okay, say-so,
  ruling, preferences?, yes, thumbs.up, clarifying, opinion, pick, nod, all-clear, feedback`);
export const SECRET = anyOf(`
  credentials?, passwords?, passphrase, (?:api|ssh|access|licen[sc]e|secret|deploy|signing|private) keys?, tokens?,
  (?:2fa|mfa|otp|sms|verification|one-time|two-factor|authenticator) code, log-?in, sign-?in, secrets?,
  re-?authenticat~, re-?authori[sz]~, connection string`);
export const QUALIFIER = `(?:${anyOf(`
  an?, the, some, their, more, further, additional, explicit, final, written, manual, human, clear, new, valid, fresh,
  specific, formal, express, quick, simple`)} ){0,3}`;
/** Put after a thing awaited, to rule out one that comes from someone else. */
export const NOT_FROM_OUTSIDER = `(?! (?:from|by) (?!${PERSON})| of (?:the )?${OUTSIDER})(?!-| (?:validation|field|file))`;

export const NEEDS = anyOf("needs?, needing, requires?, requiring");
export const WAITS = anyOf(`
  awaits?, awaiting, pending, wait(?:s|ing)? (?:for|on), h[eo]ld(?:s|ing)? (?:out |off |it |them |back )?for, standing by for,
  (?:blocked|gated|stuck|stalled|contingent|conditional|dependent) (?:(?:up)?on|behind), (?:paused|stopped|halted|blocked) for,
  (?:depends?|hinges?|rests?|relies|hangs) on, subject to`);
export const ASKS = anyOf("asks?, asked, asking, requests, requested, requesting, seeks, seeking, prompts, prompted");
export const ADVERBS =
  "(?:(?:[a-z]+ly|now|still|first|then|also|just|yet|again|instead|will|would|may|themselves) ){0,2}";
export const MUST = anyOf(
  "must, ha(?:s|ve) (?:yet )?to, needs? to, (?:is|are) (?:required|asked|expected|being asked) to",
);
export const NOT = "(?:not|never|[a-z]+n't)";
export const QUESTION = anyOf("whether, which, what, where, when, who, whom, how, if");

export const SUPPLIED = anyOf(`
  provided, supplied, given, specified, attached, shared, answered, replied, responded, confirmed, approved, chosen,
  picked, decided, granted, said, stated, told, named, selected, clarified, signed`);

export const SUCCESS = anyOf(`
  achieved, accomplished, satisfie[sd], satisfying, fulfil~, succe(?:eded|eds|ssful~), completed?, finished, delivered,
  fixed, resolved, solved, repaired, corrected, pass(?:es|ing)?, (?:tests?|checks?|suite|all) passed, green, verified,
  implemented, produced, merged, deployed, works, met, meets, (?:is|are) (?:now )?(?:live|in place|healthy|running|up), recovered, restored, went through, worked around`);
/** Work done, which is weaker evidence than a stated success. */
export const MADE = anyOf(`
  wrote, written, created, added, built, drafted, saved, generated, updated, listed, lists, identified, documented,
  flagged, summari[sz]ed, compiled, covers, includes, contains, cleaned, replaced, now(?! (?:that|in|with|sits|rests|lies|wait|await|need|must|ha[sv]|depend|up to|demand|require)), as (?:requested|asked),
  handles, handled, exported, installed, configured, sent, published, answered, (?<!(?:as|marked|marking) )done, completing, fetched, captures, settles, caught up, got past, (?:is|are) (?:there|present|included), supplied the,
  which (?:was|is) (?:the (?:goal|task|request)|what|all|everything), tests? covers?, ready(?! to (?:proceed|continue|start|order|go|run)), addressed, regenerated, attached, provide[sd],
  translated, converted, migrated, refactored, rewr[io]t~, renamed, sorted, organi[sz]ed, (?<!fully )booked, scheduled, patched,
  committed, pushed, uploaded, calculated, computed, reconciled, validated, tested, prepared, presents, delivers, gives,
  demonstrat~, evidence, as proof, as (?:the [a-z]+ )?(?:shows|shown|instructed), confirm(?:s|ed|ing) (?:it|this|the fix),
  (?:tests?|output|logs?|scan|run|screenshot|check)s? (?:confirm|show|prove)s?, (?:is|are) (?:clean|correct|accurate),
  no longer (?!exist|avail|support|need|offer|sell|sold|want|accept|work|ha[sv]|be|in |on |possible|relevant)[a-z]+,
  (?<!goal )(?:is|are|was|were|been) (?:set|covered|raised|traced|switched on|enabled|applied|found|done|shown|given|placed|paid),
  as the user wanted, went (?:out|through|live), per the (?:goal|spec~|request), match(?:es|ing), holds, (?:starts|runs|loads|builds|up) again,
  back to normal, answers the, shipped, rendered, reduced, improved, upgraded, submitted as, what the (?:user|goal) wanted`);
/** Any other deed of the agent's: a past tense that is not one of speaking, trying or giving up. */
export const DEED = `(?:agent|assistant) (?:has )?(?:[a-z]+ly )?(?!${anyOf(`
  explain, stat, report, conclud, not, determin, confirm, verifi, discover, learn, reali[sz], observ, admitt, inform,
  acknowledg, indicat, warn, said, tri, attempt, search, look, check, investigat, encounter, fail, stopp, end, judg,
  declin, refus, reject, ask, request, wait, email, contact, deem, decid, declar, claim, exhaust, reach, offer, suggest,
  apologi[sz], consider, inquir, rais, return, establish, show, point, receiv, need, lack, skipp, clos, start, call, propos, recommend, mention,
  respond, repli, turn, fil, escalat, respect, halt, paus, abandon, abort, hand, narrow, reproduc, describ, outlin, flagg,
  prompt, pos, postpon, await, wonder, want, advis, instruct, open, argu, caution, suspend, ceas, terminat, notic, detect, examin`)}ed)(?![a-z]+ the user )(?!dropped the (?:search|attempt|effort|idea|plan))(?:[a-z]+ed|set up|made (?:the|an?)|found the|drew|gave (?:the(?! user)|an?|[0-9]+))\\b(?! that)`;

/** The rest of a statement, up to a turn in the argument or to news of the agent itself. */
export const REST = `(?:(?!\\b${anyOf(`
  but, however, yet, though, although, except, (?:and|so|because|while) the (?:agent|assistant|goal|user must)`)}\\b)[^;]){0,200}`;
/** Put after a success, to rule out one that is negated, partial or only hoped for. */
export const AFFIRMED = `(?<!\\b(?:${NOT}|cannot|no(?! longer)|none|nothing|neither|be|until|unless|once|before|if|to|only|partially|partly|half|from) (?:(?!but )[^ ;,]+ ){0,3}[^ ;,]+)(?! (?:nothing|only|most of|part of|half|some of|(?:[a-z]+ ){1,3}only[;,])\\b)`;
