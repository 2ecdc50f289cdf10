import { goalGate, stopped } from "../records/goal-record.ts";
import type { GoalStory } from "./goal-story.ts";

/** Goals that stopped short: three wait on the user, one was answered, and the rest are paused, blocked or cleared. */
export const stoppedGoals = (): GoalStory[] => [
  {
    agent: "finance",
    title: "Accounting software renewal",
    judged: { minutes: 47 },
    goal: {
      goal: "Renew the accounting software before it lapses",
      turns_used: 4,
      ...stopped.done(
        "The agent needs the user to choose between the monthly plan and the yearly one, which saves €216.",
      ),
    },
    says: [
      "The licence ends in five days. I am comparing the plans with what we really used this year.",
      "We only need the middle tier. It is **€54 a month**, or **€432 a year** paid at once, which saves €216. Which one should I take?",
    ],
  },
  {
    agent: "writer",
    title: "Newsletter on the new calendar",
    judged: { hours: 1, minutes: 25 },
    goal: {
      goal: "Write and send this month's newsletter about the new calendar",
      turns_used: 5,
      ...stopped.blocked(
        "The draft is ready, and the agent is waiting for the user's approval to send it to 4,180 studios.",
      ),
      contract: { outcome: "Every subscribed studio has the newsletter.", stop_when: "Before anything is sent." },
    },
    says: [
      "The draft leads with dragging a class to a new time, and keeps the rest to three short items.",
      "All links work, and it reads well on a phone. The subject is “Move a class in one drag”. May I send it to the 4,180 studios?",
    ],
  },
  {
    agent: "localization",
    title: "结账页面的中文翻译",
    judged: { hours: 2, minutes: 10 },
    goal: {
      goal: "把结账页面翻译成简体中文，并统一术语",
      turns_used: 6,
      ...stopped.done("页面已译完大半，但需要用户确认 “class pass” 应译为“次卡”还是“课程包”，之后才能继续。"),
    },
    says: [
      "结账页面共有 142 条文案，我先整理术语表。",
      "已译完 118 条。其余 24 条都含有 “class pass”：译为“次卡”还是“课程包”？请您确认。",
    ],
  },
  {
    agent: "support",
    title: "Refund for a double charge",
    judged: { hours: 3 },
    goal: {
      goal: "Settle the complaint of the studio that was charged twice",
      turns_used: 2,
      ...stopped.done("The refund of €178 is above the agent's limit, so it needs the user's approval."),
    },
    says: ["The yearly plan was indeed charged twice. The refund is €178, which is above my limit. May I send it?"],
    reply: [
      "Yes, refund it, and add a free month.",
      "The €178 is refunded, the month is added, and the studio has been told.",
    ],
  },
  {
    agent: "coder",
    title: "Flaky calendar tests",
    judged: { hours: 5 },
    goal: {
      goal: "Make the calendar tests pass in every time zone",
      ...stopped.outOfTurns(20),
      last_reason: "Two tests still fail on the night when the clocks go back.",
      gates: [
        goalGate({
          command: "TZ=Australia/Lord_Howe npm test -- calendar",
          attempts: 2,
          last_exit_code: 1,
          last_output_tail:
            "FAIL  calendar/repeat.test.ts\n  expected 09:00, received 08:30\nTests  2 failed | 86 passed (88)",
        }),
      ],
    },
    says: [
      "Eleven tests fail somewhere, and all of them add 24 hours where they mean one day.",
      "Nine are fixed. The last two fail only where the clocks move by half an hour.",
    ],
  },
  {
    agent: "research",
    title: "Reading the app store reviews",
    judged: { hours: 16 },
    goal: {
      goal: "Read all 2,300 app store reviews and group the complaints",
      status: "paused",
      turns_used: 11,
      paused_reason: "context compression exhausted twice consecutively",
      last_reason: "About 1,400 reviews are grouped so far.",
    },
    says: ["1,400 reviews are grouped. Reminders that arrive too late lead so far, ahead of trouble signing in."],
  },
  {
    agent: "ops",
    title: "Old access logs",
    judged: { hours: 20 },
    goal: {
      goal: "Restore the access logs from two years ago for the audit",
      turns_used: 3,
      ...stopped.done("The logs were deleted under the 13-month retention rule, so they cannot be restored."),
    },
    says: [
      "I checked the bucket, its versions and the cold archive. Nothing older than 13 months exists in any of them.",
    ],
  },
  {
    agent: "data",
    title: "Forecast of no-shows",
    judged: { days: 1, hours: 4 },
    goal: {
      goal: "Build a weekly forecast of no-shows for each studio",
      turns_used: 6,
      ...stopped.byUser(),
      last_reason: "A first model beats last week's average, but it has only one year of history to learn from.",
    },
    says: ["A first model is 18% closer than last week's average. It should improve once the backfill is in."],
  },
  {
    agent: "coder",
    title: "Dark mode for the widget",
    judged: { days: 3 },
    chatEnded: true,
    goal: {
      goal: "Add a dark mode to the booking widget",
      status: "cleared",
      last_reason: "Only the colours are listed so far.",
    },
    says: ["The widget uses 14 fixed colours, which I would turn into variables first."],
  },
  {
    agent: "research",
    title: "Trade fair stands",
    judged: { days: 8 },
    chatEnded: true,
    goal: {
      goal: "Price a stand at the three spring trade fairs",
      status: "cleared",
      last_reason: "One of three fairs is priced.",
    },
    says: ["The smallest stand at the first fair is €3,900, before travel."],
  },
];
