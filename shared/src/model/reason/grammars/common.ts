import { BREAK, CLAUSE, CLAUSE_SO_FAR, type Grammar, NEXT } from "../language.ts";

const NEAR = `[^${BREAK} HIDDEN OUTSIDER]{0,24}?`;
const FROM_START = "(?<= ^ | END)";

/** For every language but English. Word order differs among them, so these rules ask mostly what shares a clause. */
export const commonGrammar: Grammar = {
  denials: {
    "a need that is denied": [
      `${CLAUSE_SO_FAR} (NEEDLESS | NOT NEED | NO … NEED (?! WORD{0,2} HUMAN) | NEED NO) ${CLAUSE}`,
    ],
  },
  results: {
    "a word of completion, unless it is negated or hoped for": [
      `MADE (?! [NOT NOT_YET CANNOT]) (?<! ([NOT NOT_YET NO CANNOT] WORD{0,2} | [NEED WITHOUT ASK] [^${BREAK} PRODUCT]*) .)`,
    ],
    "a fault is absent": ["[NO NOT WITHOUT] WORD? DEFECT | DEFECT WORD? NOT"],
  },
  asides: {
    "trouble or a request that was overcome": [
      `${FROM_START} [^END EARLIER DEFECT]* [EARLIER DEFECT] [^END]* RESULT`,
      `${FROM_START} [^END TROUBLE CANNOT]* [TROUBLE CANNOT] [^END BUT]* BUT [^END]* RESULT`,
    ],
    "how the delivered thing behaves": [
      "(?<! [AGENT HUMAN] WORD? .?) [ASK NEED]? NOW (?! WORD? [HUMAN AGENT]) [^END BUT]*",
      `${FROM_START} [^END BUT]* AS_ASKED [^END BUT]*`,
      `${CLAUSE_SO_FAR} PRODUCT … RESULT`,
    ],
    "an optional offer": ["OFFER (?<= RESULT .*) [^END]*"],
  },
  requests: {
    "the human, or what only a person gives, is needed": [
      `[NEED WITHOUT] ${NEAR} HUMAN ${NEXT}`,
      `NEED ${NEAR} SAY (?! WORD{0,2} OUTSIDER)`,
      `[HUMAN SAY] (?<! OUTSIDER ${CLAUSE}) ${NEAR} NEED`,
      `HUMAN ${NEAR} NOT_YET ${NEXT}`,
    ],
    "the agent put a question or request": [`(?<! HUMAN) ASK [^${BREAK}]{0,3}`],
  },
  stops: {
    "it cannot or will not be done": [`CANNOT ${NEXT}`],
    "trouble has the last word": ["[TROUBLE NOT_YET] (?! .* RESULT)", `BUT … [NOT NO] (?! .* RESULT) [^${BREAK}]{0,2}`],
  },
  likelyRequests: {
    "the agent wants something": [
      `AGENT WORD? NEED (?! .* OUTSIDER) [^${BREAK}]{0,3}`,
      `WITHOUT ${NEAR} SAY (?! WORD{0,2} OUTSIDER)`,
      `[^${BREAK}]{1,20} QUESTION_MARK $`,
    ],
  },
  likelyStops: { "something did not happen": [`[NOT NO NEED TROUBLE] [^${BREAK} HIDDEN]{0,2}`] },
};
