import { anyOf, CLOSING_QUESTION, type Language } from "../language.ts";

const HUMAN = anyOf("usuari[oa], propietari[oa], dueñ[oa], titular, solicitante, operador, usted");
const SAY = anyOf(`
  aprobación, confirmación, autorización, decisión, aclaraci~, visto bueno, elección, credenciales, contraseña, clave,
  token, instrucciones, permiso, indicaciones`);
const NEEDS = anyOf("necesit~, requier~, falta~, esper~, pendiente, depende, precisa, aguarda~");

export const spanish: Language = {
  script: "alphabet",
  harmless: {
    "a need or trouble that is denied": [
      "sin (?:intervención|ayuda|más)[^;,]*",
      "(?:no|sin|ni) (?:se |es |hace |que |queda |hay )?(?:necesi~|necesari~|requ~|falta|(?:nada |ningún )?(?:pendiente|bloque)~)[^;,]*",
    ],
  },
  harmlessWhenDone: {
    "trouble that was overcome": [
      "(?:estuvo|estaba|falló|fallaba~|aunque|tras|después de)[^;]*(?<!no |no se )(?:resol~|resuelt~|corrigi~|corregid~|solucion~|complet[óa]~|ya [a-z]+)",
    ],
    "how the delivered thing behaves": [
      "ahora (?!el |debe|necesita|espera)[^;]*",
      "(?:correo|carta|mensaje|formulario|diálogo) que [^;,]*",
      "que (?:impedía|bloqueaba|no pod)~[^;,]*",
    ],
    "an optional offer": ["(?:ofrec(?!~ (?:dos|tres|varias))|opcional~)[^;]*"],
  },
  user: {
    "the human is obliged to act": [
      `${HUMAN} (?:aún |todavía |primero )?(?:deb~|tiene que|tendrá que|ha de|necesita|no ha)`,
      `s[oó]lo (?:el |la )?${HUMAN}`,
      "por favor|debes|tienes que",
    ],
    "the work waits for the human": [
      `(?:${NEEDS}|hasta que|sin|necesari[oa]) … (?:${HUMAN}|tu)`,
      `(?:${NEEDS}|sin) … ${SAY}(?! (?:del?|por) (?!${HUMAN})(?:la |los )?(?:proveedor|banco(?! de datos)|equipo|tienda|ayuntamiento|tercero))`,
      `(?:${NEEDS}|hasta) que (?:me |nos |le |lo )?(?:indiqu|confirm|elij|apruebe|decid|proporcion|envíe|facilit|autoric)[ae]?s`,
    ],
    "the agent put a question or request": [
      `pregunt(?:a|ó|ado|ando|ar) (?:al|si|qué|cuál~|a|en|con|cómo|dónde|cuán~|por)`,
      `(?:pid(?:e|ió|iendo)|pedir|solicitar|ha pedido|solicit(?:a|ó)|ha solicitado) … (?:${HUMAN}|${SAY})`,
    ],
  },
  userIfUnfinished: {
    "the reason is itself a question": [CLOSING_QUESTION],
    "the agent wants something": [
      `(?:quiere|necesita|desea) saber|(?:pide|pidió|solicita|solicitó|agente necesita) (?:una? |más |el |la |los |las |que )[^ ;,]+|(?:tu|su) ${SAY}`,
    ],
  },
  stopped: {
    "it cannot be done": [
      "no (?:se |lo |la )?(?:ha |han )?(?:pued~|pud~|podido|podrá~|logr~|consigui~|complet~|alcanz~)",
      "imposible|inviable|inalcanzable|irre(?:cuperable|alizable)~|no (?:es|fue|será) (?:posible|viable)|no hay (?:forma|manera|modo)|fuera del? (?:su )?alcance",
    ],
    "the agent would not or gave up": ["se neg~|se niega|rechaz[óa]|abandon[óa]|desisti~|se rindió|se detuvo"],
    "it is held up or unfinished": [
      "bloquead[oa]|a la espera|en espera|(?:sigue|queda|está) pendiente|incomplet~|sin (?:terminar|completar|resolver)|(?:aún|todavía) no",
    ],
  },
  setback: {
    "something failed or is gone": [
      "no (?:existe~|hay|está~|tiene|admite)|ya no (?!muestra|falla|aparece|da |se (?:bloquea|cuelga))|agotad~|cancel~|caíd~|fall[óa]|cerr~|denegad~",
    ],
  },
  hint: {
    "something did not happen": [
      "no|nadie|ning~|nunca|depende|espera~|en manos del?|retenid~|retras~|suspendid~|retirad~|eliminad~|perdid~|prohib~|venci~|caduc~",
    ],
  },
  contrast: "pero|sin embargo",
  success:
    "(?<!no |no se |no está )(?:complet[oóa]~|terminad~|corregid~|resuelt~|pasan|correctamente|entreg~|list[oa]|envi(?:ó|ad~)|cre(?:ó|ad~)|gener(?:ó|ad~)|redact~|éxito|cumpl~|verific~|funciona~|actualiz~|guard[óa]~|implement~|ya no (?:muestra|falla|aparece))",
};
