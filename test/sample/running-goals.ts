import { goalGate } from "../records/goal-record.ts";
import { ago, fromNow } from "../records/time.ts";
import type { GoalStory } from "./goal-story.ts";

/** Goals that Hermes records as active: four at work, one parked, one overdue and one stalled. */
export const runningGoals = (): GoalStory[] => [
  {
    agent: "coder",
    title: "Waiting lists for full classes",
    judged: { minutes: 2 },
    goal: {
      goal: "Add waiting lists to fully booked classes",
      turns_used: 9,
      max_turns: 30,
      last_reason:
        "Joining and leaving a list work and are tested; the email that offers a freed place is still to do.",
      subgoals: [
        "A customer can join and leave the list of a full class",
        "A freed place is offered to the first in line for two hours",
        "Studios see the list on the class page",
      ],
      contract: {
        outcome: "A cancelled place goes to the next person waiting, with no work by the studio.",
        verification: "The booking tests pass, and a cancellation on staging sends exactly one offer.",
        constraints: "No change to the public booking API. Nobody is charged before accepting.",
        boundaries: "The booking service and its email templates only.",
        stop_when: "A migration would lock the bookings table for more than a second.",
      },
      gates: [
        goalGate({ command: "npm test -- booking", last_exit_code: 0, last_output_tail: "Tests  214 passed (214)" }),
        goalGate({ command: "npm run lint", last_exit_code: 0 }),
      ],
    },
    says: [
      "I added a `waitlist_entries` table and the join and leave routes. Next come the tests for two people joining at once.",
      "Joining and leaving are tested, the race included. I am now writing the email that offers a freed place.",
    ],
  },
  {
    agent: "research",
    title: "Competitors' cancellation fees",
    judged: { minutes: 6 },
    goal: {
      goal: "Compare how eight booking tools handle late cancellation fees, with a source for each claim",
      turns_used: 5,
      last_reason: "Five of the eight tools are covered with sources; three remain, and so does the summary table.",
      subgoals: ["Quote each tool's own help page", "End with a table that fits one screen"],
    },
    says: [
      "I have the eight tools and their help pages. The first two both let the studio set its own cut-off.",
      "Five are done. Four charge the saved card by themselves, and one only marks the customer as late.",
    ],
  },
  {
    agent: "support",
    title: "Weekend ticket queue",
    judged: { minutes: 4 },
    goal: {
      goal: "Clear the weekend ticket queue, and hand real bugs to coder with steps to reproduce",
      turns_used: 12,
      max_turns: 40,
      last_reason: "The agent has answered 31 of 46 tickets and filed two bugs; 15 tickets are still open.",
      contract: {
        outcome: "No ticket from the weekend is without a first answer.",
        constraints: "No refund above €50.",
      },
    },
    says: [
      "There are 46 tickets. I am starting with the nine about failed payments.",
      "31 are answered. Two were real bugs, both in the calendar export, and coder has the steps to reproduce them.",
    ],
  },
  {
    agent: "default",
    title: "Plan for the quarter",
    judged: { minutes: 14 },
    goal: {
      goal: "Draft next quarter's plan from the roadmap, the churn report and the budget",
      turns_used: 3,
      last_reason: "The three themes are drafted, but their costs have not been set against the budget yet.",
    },
    says: [
      "Three themes stand out: fewer no-shows, faster set-up for studios, and the Chinese launch. Costs are next.",
    ],
  },
  {
    agent: "ops",
    title: "Mail domain move",
    judged: { minutes: 38 },
    goal: {
      goal: "Move outgoing mail to the new sending domain without losing deliveries",
      turns_used: 6,
      last_verdict: "wait",
      last_reason: "The new DNS records are published, and the old ones stay cached for up to twelve hours.",
      waiting_reason: "The new DNS records are published, and the old ones stay cached for up to twelve hours.",
      waiting_since: ago({ minutes: 38 }),
      waiting_until: fromNow({ hours: 11, minutes: 22 }),
      contract: { verification: "SPF, DKIM and DMARC all pass for a test message to three mail providers." },
    },
    says: ["SPF, DKIM and DMARC are published. I will switch the sender once the old records have expired."],
  },
  {
    agent: "data",
    title: "Backfill of booking history",
    judged: { hours: 9 },
    goal: {
      goal: "Backfill three years of bookings into the warehouse",
      turns_used: 4,
      last_verdict: "wait",
      last_reason: "The backfill runs in the background and should take about forty minutes.",
      waiting_reason: "The backfill runs in the background and should take about forty minutes.",
      waiting_on_session: "proc_7c1e52ab90d4",
      waiting_since: ago({ hours: 9 }),
    },
    says: [
      "The dry run matched on all 36 months. The real backfill is running; I will compare row counts when it ends.",
    ],
  },
  {
    agent: "writer",
    title: "Help centre screenshots",
    judged: { days: 2, hours: 3 },
    chatEnded: true,
    goal: {
      goal: "Replace the outdated screenshots in the help centre",
      turns_used: 7,
      last_reason: "judge error: APITimeoutError",
      consecutive_transport_failures: 2,
    },
    says: ["58 screenshots show the old calendar.", "I have replaced 22 of the 58. The payments section is next."],
  },
];
