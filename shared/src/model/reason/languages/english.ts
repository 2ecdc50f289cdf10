import type { Language } from "../language.ts";
import { harmless, harmlessWhenDone } from "./english/harmless.ts";
import { user, userIfUnfinished } from "./english/requests.ts";
import { hint, setback, stopped } from "./english/stops.ts";
import { AFFIRMED, DEED, MADE, SUCCESS } from "./english/words.ts";

export const english: Language = {
  script: "ascii",
  harmless,
  harmlessWhenDone,
  user,
  userIfUnfinished,
  stopped,
  setback,
  hint,
  contrast: "but|however|yet|(?<=, )(?:al)?though|except|unfortunately",
  success: `(?:${SUCCESS}|${MADE}|${DEED})\\b${AFFIRMED}`,
};
