import { anyOf, CLOSING_QUESTION, type Language } from "../language.ts";

const HUMAN = anyOf("(?:l')?utilisat(?:eur|rice), propriétaire, titulaire, demandeur, (?:l')?opérateur, vous");
const SAY = `(?:[ld]')?${anyOf(`
  approbation, confirmation, autorisation, décision, précisions?, clarifications?, validation, accord, feu vert, choix,
  identifiants, mot de passe, clé, jeton, instructions, consignes`)}`;
const NEEDS = anyOf("besoin, nécessite, requiert, exige, manque~, attend~, attente, dépend, faut, faute");

export const french: Language = {
  script: "alphabet",
  harmless: {
    "a need or trouble that is denied": [
      "(?:aucun~|rien) … (?:n'est |ne reste )(?:nécessaire|requis~|attendu~|bloqué~|en attente)",
      "(?:ne (?:nécessite|requiert|demande)|n'a (?:pas|plus) besoin|sans (?:intervention|aide|aucun~|blocage|avoir besoin))[^;,]*",
    ],
  },
  harmlessWhenDone: {
    "trouble that was overcome": [
      "(?:était|étaient|avait|a échoué|bien que|après|malgré)[^;]*(?<!pas |pas été )(?:résolu~|corrigé~|réussi~|terminé~|succès|désormais)",
    ],
    "how the delivered thing behaves": [
      "(?:[^ ;,]+ )(?<!doit |attend |est )(?:désormais|maintenant)[^;]*",
      "qui (?:empêchai|bloquai|ne pouvai)~[^;,]*",
    ],
    "an optional offer": ["(?:propose (?:simplement |seulement |juste )?d|facultati~|en option)[^;]*"],
  },
  user: {
    "the human is obliged to act": [
      `${HUMAN} (?:doi~|dev[er]~|n'a (?:pas|toujours pas))`,
      `seule? (?:le |la )?${HUMAN}`,
      `(?:revient|reste|appartient|c'est) (?:à|au) ${HUMAN}`,
      "veuillez|merci de",
    ],
    "the work waits for the human": [
      `(?:${NEEDS}|tant que|jusqu'à|sans) … (?:${HUMAN}|votre|vos)`,
      `(?:${NEEDS}|sans) … ${SAY}(?! (?:du|de la|de l'|des|par) ?(?:fournisseur|banque|équipe|mairie|éditeur|tiers))`,
      `(?:${SAY}|${HUMAN}) … (?:requise?s?|nécessaires?|attendue?s?)`,
    ],
    "the agent put a question or request": [
      "demand(?:e|é|er|ant) (?:si|s'il|quel~|l[ea]quel~|où|comment|combien|ce qu~)",
      `(?:demande|a demandé|demander|sollicite|prie|invite) … (?:${HUMAN}|${SAY})`,
    ],
  },
  userIfUnfinished: {
    "the reason is itself a question": [CLOSING_QUESTION],
    "the agent wants something": [
      `(?:veut|souhaite|doit|besoin de) (?:savoir|connaître)|agent a besoin|${SAY} … manqu~|agent (?:a )?(?:demand|réclam)[eé] [^ ;,]+|(?:votre|vos) ${SAY}`,
    ],
  },
  stopped: {
    "it cannot be done": [
      "ne (?:peu|pou)~|n'(?:a|ont) (?:pas )?(?:pu|réussi|abouti)|pas (?:été )?(?:possible|réalisable|atteint~|terminé~)",
      "impossible|irréalisable|inatteignable|irrécupérable~|aucun moyen|hors (?:de portée|du périmètre|périmètre)|sans objet|caduc~",
    ],
    "the agent would not or gave up": ["a refusé|refuse|abandonn~|renonc~|s'est arrêté"],
    "it is held up or unfinished": ["bloquée?|en attente|en suspens|inachevé~|incompl[eè]t~|pas encore"],
  },
  setback: {
    "something failed or is gone": ["n'existe~|indisponible~|épuisé~|annulé~|en panne|échou~|fermé~|refusé~|expiré~"],
  },
  hint: {
    "something did not happen": [
      "pas|aucun~|rien|jamais|attend~|dépend|perdu~|supprimé~|interdi~|retenu~|retard~|suspendu~|entre les mains|ne … plus",
    ],
  },
  contrast: "mais|cependant|toutefois",
  success:
    "(?<!pas |pas été )(?:terminé~|corrigé~|résolu~|passent|succès|livré~|prête?|atteint|vérifié~|fonctionne~|mise? à jour|généré~|implémenté~|traduit~|n'(?:affiche|échoue|apparaît) plus|rédigé~|créé~|envoyé~|fourni~|réussi~)",
};
