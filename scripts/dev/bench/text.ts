import type { Dice } from "@standup/test/fleets.ts";

const words = (text: string) => text.trim().split(/\s+/);

export const COMMON_WORDS = words(`
  the and for with was are from that after before all not now report check customer order error test build
  release deploy backup invoice payment export import search index email support ticket server cluster database
  query page price account user team week month today yesterday failed passed finished started changed merged
  reviewed updated removed added fixed found slow fast ready waiting missing broken stable total average percent
  request response latency memory disk queue worker schedule summary result figure revenue refund partner vendor
  contract policy access token config version branch commit staging production traffic alert metric source draft`);

export const CHINESE_WORDS = words(`
  报告 客户 订单 错误 测试 发布 部署 备份 发票 付款 导出 搜索 索引 邮件 支持 工单 服务器 数据库 查询 页面
  价格 账户 用户 团队 本周 今天 昨天 失败 通过 完成 开始 修改 合并 审核 更新 删除 修复 发现 等待 稳定`);

const SYLLABLES = words("ba con de fi gra hu in jo ka lem mo nu or pre qui re sta tor un ver wel xe yo zen");

/** As in real prose, a few words are everywhere and a long tail of names is rare. */
function word(dice: Dice): string {
  if (dice.below(5) > 0) return COMMON_WORDS[dice.below(1 + dice.below(COMMON_WORDS.length))] as string;
  return several(dice, 2, 4, () => dice.pick(SYLLABLES)).join("");
}

function several(dice: Dice, least: number, most: number, make: () => string): string[] {
  return Array.from({ length: least + dice.below(most - least + 1) }, make);
}

export function phrase(dice: Dice): string {
  const text = several(dice, 4, 9, () => word(dice)).join(" ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const sentence = (dice: Dice) => `${phrase(dice)} ${dice.below(900)} ${word(dice)} ${word(dice)}.`;
const paragraph = (dice: Dice) => several(dice, 1, 3, () => sentence(dice)).join(" ");
const chineseSentence = (dice: Dice) => `${several(dice, 5, 12, () => dice.pick(CHINESE_WORDS)).join("")}。`;
const tableRow = (dice: Dice) => `| ${word(dice)} | ${dice.below(5000)} |`;

const BLOCKS: ((dice: Dice) => string)[] = [
  paragraph,
  (dice) => `**${phrase(dice)}**: ${sentence(dice)} See [${word(dice)}](https://example.com/${word(dice)}).`,
  (dice) => `## ${phrase(dice)}\n\n${several(dice, 2, 5, () => `- ${phrase(dice)} \`${word(dice)}\``).join("\n")}`,
  (dice) => `| Name | Count |\n|---|---|\n${several(dice, 2, 5, () => tableRow(dice)).join("\n")}`,
  (dice) => `\`\`\`\n${several(dice, 1, 4, () => phrase(dice)).join("\n")}\n\`\`\``,
];

/** What an agent might report: about 400 characters, mostly with Markdown, and one time in ten in Chinese. */
export function report(dice: Dice): string {
  if (dice.below(10) === 0) return several(dice, 2, 6, () => chineseSentence(dice)).join("");
  return [paragraph(dice), ...several(dice, 0, 3, () => dice.pick(BLOCKS)(dice))].join("\n\n");
}
