import { anyOf, CLOSING_QUESTION, type Language } from "../language.ts";

const HUMAN = anyOf("ユーザー?, 利用者, 依頼者, 所有者, オーナー, 本人, あなた");
const SAY = anyOf("承認, 確認, 許可, 判断, 決定, 選択, 回答, 返答, 指示, 入力, 認証情報, パスワード, キー, トークン");
const NEEDED = anyOf(
  "必要, 待ち, 待っ, 求め, 依頼し, 要求し, なければ, なしに?は, なしで, ない限り, まで, 不足, 未提供, 提供されてい, (?:指定|回答|提供|返信)していな",
);
const OUTSIDER = anyOf("ベンダー, 業者, 提供元, 銀行, 当局, 先方, 運営, ストア, メーカー, チーム");

export const japanese: Language = {
  script: "unspaced",
  harmless: {
    "trouble that is denied": ["(?:問題|エラー)[はも]?(?:なかった|ない|なく|ありません)"],
    "a need that is denied": ["[^;,]*(?:不要|必要(?:は|が)?(?:ありません|ない|なく))"],
  },
  harmlessWhenDone: {
    "trouble that was overcome": [
      "(?:当初|最初|以前|一時)[^;]*(?:解決|解消|成功|完了|修正)(?!でき|してい[なま]せ?)",
      "[^;,]*(?:問題|不具合|バグ|エラー)[はがを]…(?:修正|解消|解決)(?:さ|し|済)",
    ],
    "how the delivered thing behaves": [
      "[^;,]*(?:ようにな|よう(?:に)?(?:実装|変更|修正))",
      "[^;,]*(?:画面|機能|フロー|ダイアログ)[がをは]…(?:実装|追加)(?:さ|し|済)",
    ],
    "an optional offer": ["(?:必要(?:なら|であれば|に応じ)|任意|希望があれば)[^;]*"],
  },
  user: {
    "the work waits for the human": [
      `${HUMAN}[^;,]{0,30}?${NEEDED}`,
      `(?<!${OUTSIDER}[^;,]{0,8})${SAY}[^;,]{0,6}?${NEEDED}`,
    ],
    "the agent put a question or request": ["尋ね|質問して|ください|か(?:を|どうか)?確認して(?:い|お)"],
  },
  userIfUnfinished: {
    "the reason is itself a question": [CLOSING_QUESTION],
    "the agent wants something": [
      `(?:提供|共有|指定|送付|詳細|説明)を(?:求め|依頼|要求)|教えて|知りたが|問い合わせて|委ね`,
    ],
  },
  stopped: {
    "it cannot be done": ["不可能|でき(?:ない|ません|ず|なかった|なく)|られ(?:ない|ません|ず)|達成不能|範囲外|対象外"],
    "the agent would not or gave up": ["拒否|断念|断っ|断り|諦め|中止|中断"],
    "it is held up or unfinished": ["ブロックされ|保留|待ち|待って|未完了|未達|停止してい|完了してい(?:ない|ません)"],
  },
  setback: {
    "something failed or is gone": [
      "存在し(?:ない|ません)|失敗|終了して|廃止|完売|売り切れ|障害|期限切れ|過ぎて|閉[鎖店]|破損",
    ],
  },
  hint: { "something did not happen": ["止められ|遅延|禁止|凍結|ない|ず,|なかった|ません"] },
  contrast: "が,|しかし|ものの",
  success: "完了|成功|修正|解決|解消|達成|実装|作成|合格|通過|完成|提示|済み|保存|更新|なくなった",
};
