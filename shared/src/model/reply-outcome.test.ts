import { expect, test } from "vitest";
import { leavesWaiting } from "./reply-outcome.ts";

test.each([
  ["A cuesta 5. Todavía necesito tu aprobación para pedirlo.", "Gracias por tu aprobación. Ya está pedido. ¿Algo más?"],
  ["A coûte 5. J’attends votre accord pour commander.", "Merci de votre accord. C’est commandé. Autre chose ?"],
  ["A kostet 5. Ich brauche noch deine Freigabe.", "Danke für deine Freigabe. Es ist bestellt. Noch etwas?"],
  ["A custa 5. Ainda preciso da sua aprovação.", "Obrigado pela sua aprovação. Já foi pedido. Mais alguma coisa?"],
  ["А стоит 5. Мне нужно ваше подтверждение.", "Спасибо за ваше подтверждение. Заказано. Что-нибудь ещё?"],
  ["A 是 5 元。下单前还需要您的批准。", "已按您的批准下单。还有别的事吗？"],
  ["Aは5円です。進めてもよろしいですか？", "ご承認ありがとうございます。注文しました。"],
])("a goal goes on waiting after %j, and not after thanks and an offer", (asks, thanks) => {
  const waits = (answer: string) => leavesWaiting({ reply: "A, 5.", answer, usedTools: true });
  expect([waits(asks), waits(thanks)]).toEqual([true, false]);
});
