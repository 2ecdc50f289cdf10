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
// The same in Spanish, French, German, Portuguese, Russian, Chinese and Japanese.
const ASKS_IN_OTHER_LANGUAGES = [
  /(?:necesito|espero|esperando|a la espera de) [ts]u (?:aprobación|confirmación|decisión|visto bueno|permiso|respuesta)|por favor,? (?:confirm[ae]|aprueb[ae]|elige|elija)\b|¿(?:procedo|continúo|(?:puedo|debo) (?:proceder|continuar)|(?:lo |la )?(?:apruebas|confirmas))/i,
  /(?:besoin de|j['’]attends|en attente de) (?:votre|ton|ta) (?:accord|approbation|confirmation|décision|validation|feu vert|réponse)|(?:merci de|veuillez|pouvez-vous|peux-tu) (?:confirmer|valider|approuver|choisir)|(?:dois|puis)-je (?:continuer|procéder|poursuivre)/i,
  /(?:brauche|benötige|warte)(?: \S+){0,3} (?:deine|ihre) (?:freigabe|zustimmung|bestätigung|entscheidung|genehmigung|antwort)|bitte (?:bestätige|entscheide|wähle)|(?:soll|darf) ich (?:\S+ )?(?:fortfahren|weitermachen)/i,
  /(?:preciso d[ae]|aguardo|aguardando)(?: a)? (?:sua|tua) (?:aprovação|confirmação|decisão|autorização|resposta)|por favor,? (?:aprove|escolha)\b|(?:posso|devo) (?:prosseguir|continuar)\?/i,
  /(?:нужн[оа]|требуется|жду) (?:ваш|тво)\S* (?:подтвержд|одобрен|решени|разрешени|ответ)|подтвердите|(?:продолжать|продолжить)\?/i,
  /(?:需要|等待)[你您]的?(?:批准|确认|同意|决定|答复)|请[你您]?(?:确认|批准|选择|决定)|是否继续|继续吗/,
  /(?:承認|判断|許可|返事)を(?:お願い|お待ち)|ご(?:承認|判断)(?:ください|が必要)|(?:進めて|続行して|続けて)も?(?:よろしい|いい|よい)です/,
];

/**
 * Hermes judges a stopped goal no more, so only the words tell. After a real answer an agent often offers more, which
 * is no new wait. After a question back, it is still waiting unless it went to work and had nothing to ask.
 */
export function leavesWaiting({ reply, answer, usedTools }: Exchange): boolean {
  if (answer === null) return false;
  const ending = answer.slice(-600);
  if ([ASKS_FOR_DECISION, ...ASKS_IN_OTHER_LANGUAGES].some((asks) => asks.test(ending))) return true;
  if (!/[?？؟]\s*$/.test(reply)) return false;
  return !usedTools || (ending.match(QUESTION) ?? []).some((question) => !PLEASANTRY.test(question));
}
