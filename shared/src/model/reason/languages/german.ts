import { anyOf, CLOSING_QUESTION, type Language } from "../language.ts";

const HUMAN = anyOf(
  "(?:be)?nutzer(?:s|in)?, anwender(?:s|in)?, users?, ~inhaber(?:s|in)?, eigentümers?, auftraggebers?",
);
const SAY = `~${anyOf(`
  freigabe, bestätigung, genehmigung, zustimmung, entscheidung, klärung, klarstellung, auswahl, zugangsdaten, passwort,
  schlüssel, token, eingabe, erlaubnis, anweisung, anweisungen, angaben?`)}`;
const NEEDS = anyOf("benötigt, braucht, erfordert, fehl(?:t|en), wartet, warten, hängt, bedarf");
const NEEDED = anyOf("erforderlich, nötig, notwendig, benötigt, ausstehend, fehl(?:t|en), steht (?:noch )?aus");

export const german: Language = {
  script: "alphabet",
  harmless: {
    "a need or trouble that is denied": [
      "ohne (?:eingreifen|zutun|weitere)[^;,]*",
      `(?:kein~|nicht|nichts) … (?:${NEEDED}|blockiert)`,
      `${NEEDS} kein[^;,]*`,
    ],
  },
  harmlessWhenDone: {
    "trouble that was overcome": [
      "(?:war|waren|zunächst|anfangs|obwohl|nachdem|trotz)[^;]*(?<!nicht )(?:behoben|gelöst|erfolgreich|abgeschlossen|inzwischen)",
    ],
    "how the delivered thing behaves": [
      "(?<!agent )[a-zäöü]+t (?:jetzt|nun|wie (?:gewünscht|gefordert|verlangt))(?<!agent [a-z]+ [a-z]+)[^;]*",
    ],
    "an optional offer": ["(?:bietet(?! (?:zwei|drei|mehrere))|optional~)[^;]*"],
  },
  user: {
    "the human is obliged to act": [
      `${HUMAN} (?:muss|müsste|soll)`,
      `(?:muss|müssen) … ${HUMAN}`,
      `${HUMAN} … (?:muss|noch nicht)`,
      `(?:nur (?:der|die|vom)|liegt beim) ${HUMAN}`,
      "bitte|sie müssen|du musst",
    ],
    "the work waits for the human": [
      `(?:${NEEDS}|bis|ohne|solange|sobald) … (?:${HUMAN}|deine?|ihre?)`,
      `(?:${NEEDS}|ohne) … ${SAY}(?! (?:de[rs]|durch d..|vo[mn]) ~(?:anbieter|bank|team|behörde|hersteller|amt|lieferant)~)`,
      `(?:${SAY}|${HUMAN}) … ${NEEDED}`,
    ],
    "the agent put a question or request": ["fragt|fragte|(?:nach)?gefragt|rückfrage~|bittet|gebeten"],
  },
  userIfUnfinished: {
    "the reason is itself a question": [CLOSING_QUESTION],
    "the agent wants something": [
      `(?:möchte|will|muss) wissen|fordert … (?:an|auf)|agent (?:braucht|benötigt)|${SAY} ein(?:zu)?holen|(?:ihre?|deine?) ${SAY}|${HUMAN} (?:soll|kann)`,
    ],
  },
  stopped: {
    "it cannot be done": [
      "(?:kann|können|konnte~|lässt|ließ) (?:[^ ;,]+ ){0,9}?(?:nicht|kein~|nichts)",
      "nicht (?:mehr )?(?:möglich|machbar|erreich~|umsetzbar|abgeschlossen|erfüll~|[a-zäöü]+ werden k~)",
      "unmöglich|unerreichbar|undurchführbar|hinfällig|unwiederbringlich|außerhalb de[rs]|keine möglichkeit",
    ],
    "the agent would not or gave up": [
      "(?:ver)?weigert~|lehnte?|abgelehnt|aufgegeben|gab … auf|abgebrochen|brach … ab",
    ],
    "it is held up or unfinished": ["blockiert|wartet|steht (?:noch )?aus|unvollständig|unerledigt|noch nicht"],
  },
  setback: {
    "something failed or is gone": [
      "existier~ nicht|nicht (?:mehr )?(?:verfügbar|erhältlich|vorhanden|unterstützt)|ausverkauft|ausgebucht|abgesagt|eingestellt|störung|fehlgeschlagen|gescheitert|abgelaufen",
    ],
  },
  hint: {
    "something did not happen": [
      "nicht|kein~|nichts|niemand|verloren|gelöscht|verboten|hängt|verzöger~|gesperrt|geschlossen|liegt bei~",
    ],
  },
  contrast: "aber|jedoch|doch",
  success:
    "(?<!nicht )(?:abgeschlossen|behoben|gelöst|erfolgreich|fertig~|erstellt|erreicht|erfüllt|geprüft|grün|bestehen|funktioniert|aktualisiert|gespeichert|umgesetzt|implementiert|liegt vor|fehler nicht mehr)",
};
