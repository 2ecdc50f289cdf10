import { anyOf, CLOSING_QUESTION, type Language } from "../language.ts";

const HUMAN = anyOf("用户, 用戶, 使用者, 你, 您, 对方, 所有者, 负责人, 本人, 人工");
const SAY = anyOf("确认, 確認, 批准, 授权, 决定, 选择, 澄清, 指示, 密码, 密钥, 凭据, 凭证, 令牌, 验证码");
const OUTSIDER = anyOf("供应商, 服务商, 官方, 平台, 上游, 第三方, 银行, 厂商, 部门, 团队");

export const chinese: Language = {
  script: "unspaced",
  harmless: {
    "a need or trouble that is denied": [
      "(?:无需|無需|不需要|不再需要|无须|不必|没有(?:任何|遗留)?(?:阻塞|待|问题|错误))[^;,]*",
    ],
  },
  harmlessWhenDone: {
    "trouble that was overcome": [
      "(?:之前|先前|此前|曾|最初|起初|虽然|原先)[^;]*(?<!未|没有|无法)(?:已解[决除]|已修复|成功|已完成|通过)",
      "[^;,]*的(?:问题|错误|故障|缺陷)已[^;,]*",
    ],
    "how the delivered thing behaves": ["(?:现在会|现已|现在能|会在|会先)[^;,]*", "按要求[^;,]*"],
    "an optional offer": ["(?:如有需要|如需|可选|顺带|只是提)[^;]*"],
  },
  user: {
    "the work waits for the human": [
      `(?:需|等|必须|须|有待|尚待|取决于|只有|只能由|请求|要求|缺少|直到|没有(?=[^;,]{0,12}(?:不能|无法))|未经|未获|未得到)[^;,]{0,6}${HUMAN}…(?:${SAY}|[^;,]{0,4})`,
      `${HUMAN}(?:还|仍|先)?(?:需|必须|须|尚未|还没|未提供)[^;,]{0,6}`,
      `(?:需要|等待|缺少|请求)(?![^;,]{0,8}${OUTSIDER})…${SAY}`,
    ],
    "the agent put a question or request": [
      "问(?:用户|你|您)|询问|詢問|追问|(?<![申邀])请(?:用户|提供|确认|选择|告知|先|重新|上传|输入)",
    ],
  },
  userIfUnfinished: {
    "the reason is itself a question": [CLOSING_QUESTION],
    "the agent wants something": [`想知道|需要知道|索要|征求|(?:交由|交给|留给|让|提示)${HUMAN}`],
  },
  stopped: {
    "it cannot be done": [
      "无法|無法|不能|不可能|不可行|未能|没能|没办法|[一-鿿]不了|未(?:完成|达成|实现|完毕|给出|交付|正常|发布|保存|更新|不再(?:报错|出现|崩溃))|超出…范围",
    ],
    "the agent would not or gave up": ["拒绝|放弃|中止|终止"],
    "it is held up": ["受阻|被阻|阻塞|卡在|搁置|只能等|等待|尚未"],
  },
  setback: {
    "something failed or is gone": ["不存在|不支持|失败|下线|售罄|取消|故障|过期|停止|停产|停业|关闭|损坏|截止"],
  },
  hint: { "something did not happen": ["不(?!再)|[没未无]|扣留|延误|禁止|冻结"] },
  contrast: "但|然而|不过",
  success: "(?<![未没不])(?:完成|成功|修复|解决|通过|达成|上线|生成|实现)",
};
