/** The user's message to a waiting goal, and what the agent made of it. */
export interface Exchange {
  reply: string;
  /** The agent's last words before the next reply. Null while it has said nothing. */
  answer: string | null;
  usedTools: boolean;
}

const QUESTION = /[^.!?。！？\n]*[?？؟]/g;
const PLEASANTRY = /\b(?:anything|something|what) else\b|\b(?:can|may) I help\b/i;
const ASKS_FOR_DECISION =
  /\b(?:(?:need|await(?:ing)?|waiting (?:for|on)|requires?) your (?:\w+ )?(?:approval|confirmation|decision|go-ahead|sign-off|permission|answer|choice|ok)|please (?:approve|confirm|choose|decide|pick)|(?:do|can|could|will) you (?:approve|confirm)|(?:shall|should|may|can) I (?:now )?(?:proceed|go ahead|continue)|(?:ok|okay|want me|like me|approved?) to (?:proceed|go ahead)|(?:once|until) you (?:approve|confirm|decide))\b|\bapproved?\?/i;

/**
 * Hermes judges a stopped goal no more, so only the words tell. After a real answer an agent often offers more, which
 * is no new wait. After a question back, it is still waiting unless it went to work and had nothing to ask.
 */
export function leavesWaiting({ reply, answer, usedTools }: Exchange): boolean {
  if (answer === null) return false;
  const ending = answer.slice(-600);
  if (ASKS_FOR_DECISION.test(ending)) return true;
  if (!/[?？؟]\s*$/.test(reply)) return false;
  return !usedTools || (ending.match(QUESTION) ?? []).some((question) => !PLEASANTRY.test(question));
}
