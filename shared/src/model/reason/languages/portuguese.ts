import { anyOf, CLOSING_QUESTION, type Language } from "../language.ts";

const HUMAN = anyOf("usuári[oa], utilizador, proprietári[oa], don[oa], titular, solicitante, operador, você");
const SAY = anyOf(`
  aprovação, confirmação, autorização, decisão, esclareciment~, aval, escolha, credenciais, senha, chave, token,
  instruções, permissão, orientação`);
const NEEDS = anyOf("precis[ao]~, necessit~, requer, exige, falta~, esper~, aguard~, pendente, depende, necessári[oa]");

export const portuguese: Language = {
  script: "alphabet",
  harmless: {
    "a need or trouble that is denied": [
      "sem (?:intervenção|ajuda|mais)[^;,]*",
      "(?:não|sem|nem|nada|nenhum~(?: [^ ;,]+){1,4}?) (?:é |há |está |mais |foi )?(?:precis~|necess~|requer|pend[eê]n~|bloque~)[^;,]*",
    ],
  },
  harmlessWhenDone: {
    "trouble that was overcome": [
      "(?:esteve|estava|falhou|falhava~|embora|após|depois)[^;]*(?<!não |não foi )(?:resolv~|corrigi~|conclu[ií]~|sucesso|já [a-z]+)",
    ],
    "how the delivered thing behaves": [
      "agora (?!o |deve|precisa|aguarda)[^;]*",
      "que (?:impedia|bloqueava|não conseguia)~[^;,]*",
    ],
    "an optional offer": ["(?:oferec(?!~ (?:duas|dois|três|várias))|opcional~)[^;]*"],
  },
  user: {
    "the human is obliged to act": [
      `${HUMAN} (?:ainda |primeiro )?(?:deve~|tem (?:que|de)|terá|precisa~|não (?:respondeu|informou|enviou|forneceu))`,
      `(?:só|somente|apenas) (?:o |a )?${HUMAN}`,
      `cabe (?:ao|à|a) ${HUMAN}`,
      "por favor|(?<=^|; )(?:faça|informe|envie|confirme|escolha|forneça)",
    ],
    "the work waits for the human": [
      `(?:${NEEDS}|até|sem) … ${HUMAN}`,
      `(?:${NEEDS}|sem) … ${SAY}(?! (?:d[aoe]|pel[ao]) (?:fornecedor|banco(?! de dados)|equipe|loja|prefeitura|terceiro))`,
    ],
    "the agent put a question or request": [
      "pergunt(?:a|ou|ando|ar) (?:ao|se|qua~|o que|em|para|como|onde)",
      `(?:ped(?:e|iu|indo|ir)|solicitar|solicit(?:a|ou|ando)) … (?:${HUMAN}|${SAY})`,
    ],
  },
  userIfUnfinished: {
    "the reason is itself a question": [CLOSING_QUESTION],
    "the agent wants something": [
      `(?:quer|precisa|deseja) saber|(?:pede|pediu|solicita|solicitou|agente precisa) (?:d[aeo]s?|uma?|mais|[oa]s?|que) [^ ;,]+|(?:sua|seu) ${SAY}`,
    ],
  },
  stopped: {
    "it cannot be done": [
      "não (?:se )?(?:pod~|pôde|conseg~|dá para|há como|(?:é|foi|será) (?:possível|viável|conclu~|alcanç~|atingid~))",
      "impossível|inviável|inatingível|inalcançável|irrecuperáve~|fora do (?:escopo|alcance)",
    ],
    "the agent would not or gave up": ["recus(?:ou|a)|negou|abandonou|desistiu|agente parou"],
    "it is held up or unfinished": [
      "bloquead[oa]|aguard~|à espera|(?:segue|continua|está) pendente|incomplet~|inacabad~|ainda não",
    ],
  },
  setback: {
    "something failed or is gone": [
      "não (?:existe~|há|está~|tem|suporta)|esgot~|cancel~|fora do ar|falhou|encerr~|fech(?:ou|ad~)|descontinu~|negad~",
    ],
  },
  hint: {
    "something did not happen": [
      "não|ninguém|(?<!sem )nenhum~|nunca|depende|nas mãos d~|retid~|atras~|suspens~|removid~|perdid~|proib~|expir~|venc~",
    ],
  },
  contrast: "mas|porém|contudo",
  success:
    "(?<!não |não foi |não está )(?:conclu[ií]~|corrigid~|resolvid~|passa(?:m|ram)|sucesso|entreg~|pront[oa]|envi(?:ou|ad~)|criou|criad~|gerad~|cumprid~|verific~|funciona~|atualiz~|salv[oa]~|implement~|não (?:mostra|falha|aparece) mais)",
};
