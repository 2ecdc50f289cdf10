import { BREAK, CLAUSE, CLAUSE_SO_FAR, type Grammar, NEXT } from "../language.ts";

const AUX = "[BE WAS HAS NOW]*";
const NOUN = "[WORD PRESENT ING PAST OWN FACT SECRET PRODUCT]";
const PERSON = "THE? [WORD OUTSIDER]? HUMAN";
const FAILS = "TROUBLE CEASED CANNOT COULD_NOT";
const OPEN = "ASK ASKED NEED WAIT WANT MUST CANNOT";
/** Words that are as common in an account of a success, and what else has to be there for them to count. */
const WEAK = "LIMIT UNSET NO NO_LONGER MUST";
const SIGN = `${WEAK} ${FAILS} NOT SNAG QUIT SAID BUT SO BECAUSE EXCUSE AGENT OUTSIDER HUMAN SECRET KNOW`;

/** A claim about the agent, the human or the goal that no result in the same clause can undo. */
const STILL_OPEN = `([AGENT IT] ${AUX} [${OPEN} COULD_NOT QUIT] | HUMAN NOW? MUST | GOAL ${AUX} [HOPELESS ${FAILS}])`;
/** The rest of a statement, up to a turn in the argument or to news of the agent or the goal. */
const STATEMENT = "((?! [AND SO COMMA BECAUSE] THE? [AGENT GOAL]) [^END BUT ALTHOUGH])*";
/** Where the object of a verb ends, short of the end of the clause. */
const NEW_CLAIM = `AND THE? [AGENT IT HUMAN BE HAS NOW CAN QUIT CEASED COULD_NOT ${OPEN}]
  | AND THE ${NOUN}+ [WAIT NEED] | ([FOR FROM] | SAY TO) ${PERSON} | AGENT`;

// What stands before or after a word of completion that reports none.
const NEGATED = `[NOT CANNOT COULD_NOT TO_BE HOPELESS] [WORD THE]? | [TO ONLY] | [NO UNTIL ONCE] [^${BREAK} AND]{0,6}`;
const WANTED = `^ [WAIT ONLY] ${CLAUSE} | ${STILL_OPEN} [^${BREAK} AND]*`;
const LIMITED = `[NO ONLY] | THE WORD ONLY | TO RESUME | [^END]* ONCE ${PERSON}`;
const AS_ADJECTIVE = "(?<= THE .) [WORD PRESENT PRODUCT]";

const NOT_OUTSIDER = `(?! [FROM FOR] THE? [WORD OWN]* OUTSIDER (?! WORD)
  | FROM THE? [WORD PRESENT]+ (?! [WORD PRESENT HUMAN]))`;
const NO_OUTSIDER_BEFORE = "(?<! OUTSIDER [^END]*)";

export const englishGrammar: Grammar = {
  denials: {
    "a need that is denied": [
      `NO [^${BREAK} AND UNTIL WITHOUT CAN]{0,6}? NEEDED (FROM ${PERSON})?`,
      `[NOT NO NO_LONGER WITHOUT] [NEED MUST WAIT ASK] ${CLAUSE}`,
      `WITHOUT (?<! [NOT NO CANNOT QUIT] [^END]*) ${PERSON} OWN? SAY`,
      `[NEED NEEDED] NO ${CLAUSE}`,
    ],
    "trouble that is denied": [
      "[NO NOT NO_LONGER WITHOUT] [BE WAS THE]* [TROUBLE CEASED QUIT WAIT UNSET]+ (WORD [TROUBLE CEASED WAIT])?",
    ],
    "the human could not help": ["NO … HUMAN … CAN"],
  },

  results: {
    "a word of completion, unless it is negated, hoped for or part of a request": [
      `[SUCCESS MADE] (?! ${LIMITED} | ${AS_ADJECTIVE}) (?<! (${NEGATED} | ${WANTED}) .)`,
    ],
    "a deed of the agent's": [
      "[AGENT IT] HAS? (PAST (?! THAT | THE? HUMAN | NO) | CEASED (?= THE [^GOAL]) (?! … FOR SAY) | GOT)",
    ],
    "a fault is absent": ["[NO NOT NO_LONGER WITHOUT] WORD? [BE WAS]? DEFECT", "LIMIT NO"],
    "evidence bears it out": [
      "[WORD PRESENT ING PAST] SHOWS",
      `AGENT SHOWS (?! [^END]* [${OPEN} HOPELESS ${FAILS} QUIT NO EXCUSE])`,
    ],
    "a thing behaves in a new way": [
      "[WORD PRODUCT PRESENT SECRET] NOW (?= [PRESENT WORD ASK NEED QUIT TELL SNAG LIMIT TROUBLE BE])",
      "PRESENT [BE MUST] NOW (?= [PAST WORD])",
    ],
    "the judge says that this was wanted": [`. (?= AS_ASKED) (?<! [HOPELESS TROUBLE CANNOT COULD_NOT NOT] ${CLAUSE})`],
  },

  asides: {
    "what the human asked for": ["GOAL [ASK ASKED]"],
    "an optional offer after the result": [
      "(?<= RESULT .*) (OFFER (?! THE) | [PLEASE TELL] … IF) [^END BUT]*",
      "(?<= [RESULT PAST] .*) [ASK ASKED] (THE HUMAN)? [IF WH] [^END BUT]* EXTRA",
    ],
    "trouble or a request that was overcome": [
      "[EARLIER AFTER ALTHOUGH ONCE] (?<! RESULT [^END]*) [^END BUT]* RESULT",
      `[WAS COULD_NOT TROUBLE CEASED TRIED ASKED] [^END]* (BUT | EARLIER | HUMAN SUPPLIED) [^END BUT ${OPEN}]* RESULT`,
      "[TRIED ASKED CEASED] [^END UNTIL ONCE]* GOT (?<! [NOT NO] .) [^END BUT]*",
      `^ FOR ${PERSON} OWN SAY ${CLAUSE}`,
      `COULD_NOT ${CLAUSE} COMMA SO THE? [AGENT IT] RESULT`,
    ],
    "the subject of a result": [`(?! THE? ${STILL_OPEN}) ${CLAUSE_SO_FAR} RESULT`],
    "the object of a result": [
      `(?<= RESULT) (?! WAIT) ((?! ${NEW_CLAIM}) [^${BREAK} ALTHOUGH ONCE UP_TO])+`,
      `(?<= RESULT) COLON (?! THE? [AGENT HUMAN GOAL IT PLEASE]) ${STATEMENT}`,
    ],
    "how the delivered thing behaves": [
      `(PRODUCT [ASK TELL] | (?<= PRODUCT RESULT) [^${BREAK} AND]) ${STATEMENT}`,
      "NOT PRESENT",
      `(?<= [PRESENT ING RESULT] [^END AGENT ASK]*) IF (?! THE? [AGENT HUMAN]) [^${BREAK} WAS]*`,
    ],
    "trouble words that name a thing": [
      "[TROUBLE CEASED QUIT SNAG UNSET WAIT] ((?<= THE .) (?= [WORD PRESENT]) | (?<= ^ .) (?= PRESENT … [BE WAS]))",
      "DEFECT",
      `(?<= PRESENT) [THAT WH] ${AUX} [NEED NOT TROUBLE] [^${BREAK} HUMAN BE]* (?! ${CLAUSE} HUMAN)`,
    ],
    "one weak word, with no second sign and no talk of causes": [
      `[${WEAK}] (?= [^${SIGN}]* $) (?<= ^ [^${SIGN}]* .) (?! (?<= NO) … [WAS BE] [PAST MADE] | (?<= ^ NO))`,
    ],
  },

  requests: {
    "the human is obliged to act": [
      `HUMAN (COMMA? WH)? NOW? MUST ${NEXT}`,
      `ONLY ${PERSON} [CAN HAS KNOW PRESENT] ${NEXT}`,
      `[MUST ONLY] TO_BE? … FROM ${PERSON}`,
      `(UP_TO | SAY TO) ${PERSON}`,
      "HUMAN (OWN? TURN | OWN [END COLON] | HAS THE SAY)",
      `HUMAN .{0,20} THEY NOW? MUST ${NEXT}`,
      `PLEASE ${NEXT}`,
    ],
    "the work waits for the human": [
      `[WAIT NEED UNTIL] [FOR THE]* ${PERSON} OWN? ${NEXT}`,
      `[WAIT NEED NEEDED] … FROM ${PERSON}`,
      `[CAN CANNOT RESUME QUIT TO] … [ONCE AFTER WITHOUT] ${PERSON} (?! PAST | SUPPLIED) OWN? ${NEXT}`,
      "HUMAN [WORD OWN SAY SECRET FACT]+ BE? NEEDED",
      "HUMAN HAS? NOT [SUPPLIED TRIED]",
    ],
    "the agent put a question or request": [
      `[ASK ASKED WANT] THAT? ${PERSON} [^${BREAK}]{0,2}`,
      `TELL ${PERSON} TO ${NEXT}`,
      `[ASK ASKED] FOR? [WH IF] ${NEXT}`,
      `[ASK ASKED WANT] [FOR THE]* WORD? [SAY SECRET QUESTION] ${NOT_OUTSIDER}`,
      "([WANT WAIT] TO | MUST | WITHOUT | UNTIL IT?) KNOW",
      "UNTIL TELL",
    ],
    "something is wanted that only a person gives": [
      `[WAIT NEED] [FOR THE]* WORD? SAY ${NOT_OUTSIDER} (?<! [TRIED ASKED] THE? OUTSIDER .*)`,
      `[UNTIL ONCE] IT [PRESENT HAS] THE [SAY SECRET] ${NOT_OUTSIDER}`,
      `[AGENT IT BUT] NEED THE? [^${BREAK} FOR FROM]{0,4}? [SECRET FACT] ${NOT_OUTSIDER}`,
      `SAY BE? NEEDED ${NOT_OUTSIDER} (?<! OUTSIDER OWN? .{2,3})`,
    ],
  },

  stops: {
    "the agent or the goal cannot get there": [
      `[AGENT IT GOAL] ${AUX} [CANNOT COULD_NOT] TO_BE? ${NEXT}`,
      "[AGENT IT GOAL] [BE WAS HAS NOW]+ [TROUBLE CEASED WAIT]",
      "HOPELESS | CAN RESUME",
      "[NOT NO_LONGER] TO_BE? SUCCESS",
      `NO … CAN TO_BE ${NEXT}`,
    ],
    "the agent would not or gave up": [
      `[AGENT IT GOAL AND] ${AUX} (QUIT | CEASED (?! THE [^GOAL])) (?! [^END]* RESULT)`,
    ],
    "trouble has the last word": [
      // After a result, "and bad input fails" or "so guests cannot" goes on describing that result.
      `[${FAILS} WAIT] (?! .* RESULT)
        (?<! RESULT [^END BUT ALTHOUGH SO]* ([^WAIT] | SO [^THE] [^END BUT]*)) (TO_BE [^${BREAK}])?`,
      `(?<= RESULT .*) [BUT ALTHOUGH] (?! .* RESULT)
        (?! [PRESENT TRIED PAST HIDDEN NOT] | THE? [HUMAN AGENT] [CAN PRESENT TRIED TELL]) [^END]{1,5}`,
    ],
    "only a part was done": ["ONLY [THE WORD] FOR THE"],
  },

  likelyRequests: {
    "the agent wants something": [
      `([AGENT IT AND] ${AUX} [ASKED WANT] | ASK) (?! … OUTSIDER) [^${BREAK}]{0,3}`,
      `[NEED WAIT WITHOUT UNSET] [FOR THE]* ${NOUN}{0,2}? [SAY SECRET] ${NOT_OUTSIDER} ${NO_OUTSIDER_BEFORE}`,
      `[NEED WAIT WITHOUT] [FOR THE]* ${NOUN}{0,2}? FACT ${NOT_OUTSIDER} ${NO_OUTSIDER_BEFORE}`,
      `(QUOTED_QUESTION | (?<= [AGENT SAY] [^END]*) QUESTION) ${NO_OUTSIDER_BEFORE}`,
      `CAN RESUME (?! .* OUTSIDER) ${NO_OUTSIDER_BEFORE}`,
      "[AGENT IT] (NEED IT | BE UNSET | WAS NOT TELL)",
      `TELL ${PERSON} (WH TO | WORD)`,
      "[^END COLON]{1,20} QUESTION_MARK",
      "UNCLEAR",
    ],
    "something only a person gives is absent": [
      `[SECRET SAY] … [UNSET NEEDED SUPPLIED MUST] ${NO_OUTSIDER_BEFORE}`,
      `([UNTIL ONCE] … | NOT) SUPPLIED ${NOT_OUTSIDER} ${NO_OUTSIDER_BEFORE}`,
      `[UNTIL ONCE FOR] THE? SAY ${NOT_OUTSIDER} ${NO_OUTSIDER_BEFORE}`,
    ],
    "the next move is the human's": [
      "HUMAN OWN? SAY",
      "HUMAN (SHOULD | CAN | HAS NOT) [WORD SUCCESS PAST MADE] (?! .* SNAG)",
      `(?<! [SAID TELL] TO? THE?) [FOR ONCE AFTER IF SUPPLIED] ${PERSON} [TO PRESENT HAS THE END] ${NEXT}`,
      "[UNTIL NEED WAIT SAY] … HUMAN",
    ],
  },

  likelyStops: {
    "something did not happen, or an obstacle is named": [
      `[${WEAK} ${FAILS} DEFECT NOT NEED SNAG QUIT WAIT UNTIL UP_TO EXCUSE] [^${BREAK} HIDDEN]{0,2}`,
    ],
    "the judge passes on an explanation instead of a result": [
      `AGENT HAS? [SAID TELL] [THAT TO THE IT] [^${BREAK}]{0,2}`,
    ],
  },
};
