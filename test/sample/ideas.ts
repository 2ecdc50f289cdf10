import type { Agent } from "./agents.ts";

export interface SampleIdea {
  agent: Agent;
  icon: string;
  title: string;
  reason: string;
  needs?: string;
  plan?: string;
  /** What the scripted worker asks before it finishes. */
  question?: string;
  /** What the scripted worker reports. */
  result: string;
}

export const OFFERS: SampleIdea[] = [
  {
    agent: "ops",
    icon: "🌐",
    title: "I can renew the three domains that expire this month",
    reason: "The first lapses in nine days, and the booking widget is served from it.",
    needs: "A yes to €42 on the company card.",
    result:
      "All three domains are renewed for a year, at **€42** in all.\n\n- Automatic renewal is now on\n- The receipt went to finance",
  },
  {
    agent: "finance",
    icon: "💳",
    title: "I can warn studios before their card expires",
    reason: "Expired cards caused 19 of the 41 failed payments two days ago, and 63 more cards expire next month.",
    plan: "1. List the cards that expire within 30 days.\n2. Send each studio one email with a link to update its card.\n3. Report how many did after a week.",
    question: "Should the email go out 14 or 30 days before a card expires?",
    result: "The warning is scheduled as you asked. The first 63 studios get it tomorrow morning.",
  },
  {
    agent: "writer",
    icon: "📝",
    title: "I can write a help article on time zones in the calendar export",
    reason: "Six of yesterday's 23 tickets asked why the export shows the wrong hour.",
    result: "The article is published, with steps for three calendar apps. Support has a saved reply that links to it.",
  },
  {
    agent: "data",
    icon: "📉",
    title: "I can flag studios whose bookings fell by half",
    reason: "Of the studios that left last quarter, 70% showed such a drop at least a month earlier.",
    needs: "Who should get the list: you, or support?",
    result: "The list now refreshes every week. The first one names **17 studios**, five of them on a yearly plan.",
  },
];

export const DISMISSED = {
  agent: "research",
  icon: "🎙️",
  title: "I can shortlist podcasts to advertise on",
  reason: "Two competitors began to sponsor fitness podcasts this autumn.",
  dismissedBecause: "No advertising budget before spring.",
};

export const PARKED = [
  "A referral month for studios that bring another studio",
  "Could members book by replying to the reminder?",
];

/** What each agent comes up with when it is asked for ideas. */
export const SUGGESTIONS: Record<Agent, [title: string, reason: string]> = {
  default: [
    "I can send you a Friday summary of what the team finished",
    "Finished work is spread over eleven agents' chats.",
  ],
  coder: [
    "I can delete the old calendar's code",
    "No studio has used it for a month, and it holds a fifth of our tests.",
  ],
  ops: ["I can test a restore every week", "The last restore worked, but it was the first in four months."],
  research: ["I can read why studios left last quarter", "There are 48 exit notes that nobody has grouped."],
  writer: ["I can merge the three articles on refunds", "They overlap, and two of them disagree about fees."],
  support: ["I can follow up on tickets that went quiet", "14 customers never answered our last question."],
  finance: ["I can move the exchange rates to a new source", "The present one has failed three days running."],
  data: ["I can retire the reports that nobody opens", "Nine of 24 reports had no reader in 90 days."],
  localization: ["I can write a glossary for German", "“Class” is translated in three different ways."],
  recruiter: [
    "I can draft interview questions for the support role",
    "The post is up, and no interview is planned yet.",
  ],
  design: ["I can check the widget's colours for contrast", "Studios pick their own colours, and nothing warns them."],
};
