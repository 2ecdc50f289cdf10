import { stopped } from "../records/goal-record.ts";
import type { Agent } from "./agents.ts";
import type { GoalStory } from "./goal-story.ts";

type Achievement = [hoursAgo: number, goal: string, result: string];

// biome-ignore format: one goal a line reads as a table
const ACHIEVED: Partial<Record<Agent, Achievement[]>> = {
  default: [
    [19, "Turn yesterday's planning notes into tasks", "All 14 action items are on the board, each with an owner and a date."],
    [98, "Write a one-page guide to who does what on the team", "The guide covers all eleven agents and fits one page."],
    [240, "Close the board's tasks that nobody touched for 90 days", "37 tasks were archived, each with a line that says why."],
  ],
  coder: [
    [1, "Fix the double booking when two people take the last place", "The last place is now locked during checkout, and a test with 50 parallel bookings passes."],
    [26, "Make the class list load in under a second", "One index and one joined query brought the page from 3.4 s to 0.6 s."],
    [74, "Let studios drag a class to a new time", "Dragging works with mouse, touch and keyboard, and booked customers get an email."],
    [150, "Upgrade the payment library", "The upgrade is deployed, and all 61 payment tests pass."],
    [310, "Add calendar export for instructors", "Each instructor has a private calendar link, checked in three calendar apps."],
  ],
  ops: [
    [7, "Prove that last night's backup restores", "The backup restored in 11 minutes, and the row counts match production."],
    [52, "Cut the staging bill by a third", "Staging now sleeps at night and at weekends, which cuts its bill by 41%."],
    [170, "Renew certificates automatically", "All six certificates renew by themselves, and a forced renewal succeeded."],
    [400, "Put up a public status page", "The status page is live and checks booking, payments and email every minute."],
  ],
  research: [
    [28, "Find out what text message reminders would cost", "The report prices four providers, at €0.04 to €0.07 a message in our five largest markets."],
    [125, "Summarise the accessibility rules for booking sites", "The summary lists nine duties, each with its source and date."],
    [290, "Size the market of climbing gyms", "The estimate of 2,900 gyms is given with its method and two sources that agree."],
  ],
  writer: [
    [22, "Write the release notes for the new calendar", "The notes are published, with three screenshots and a short clip."],
    [100, "Shorten the five welcome emails", "All five are rewritten at about half their length, with one action in each."],
    [215, "Write a help article on gift cards", "The article is published and linked from the checkout settings."],
  ],
  support: [
    [24, "Write saved replies for the ten most common questions", "Ten replies are saved, and together they cover 62% of last month's tickets."],
    [77, "Help the studio with 900 members import its list", "All 900 members were imported, and 12 duplicates were merged."],
    [196, "Tag last month's tickets by cause", "All 412 tickets are tagged, and the counts are in the support report."],
  ],
  finance: [
    [5, "Match last month's payouts with the bank statement", "All 1,284 payouts match the statement to the cent."],
    [55, "Prepare the quarter's VAT figures", "The figures for all five countries are in the workbook and agree with the ledger."],
    [265, "List the subscriptions that nobody uses", "Four unused subscriptions worth €131 a month are listed with their end dates."],
  ],
  data: [
    [30, "Explain the dip in bookings two weeks ago", "The dip is traced to a school holiday in two regions; the others were flat."],
    [145, "Build a churn report by studio size", "The report refreshes nightly, and its totals match billing."],
  ],
  localization: [
    [49, "Translate the reminder emails into German", "All eight emails are translated and render correctly on a phone."],
    [220, "Find the app's untranslated strings", "The 73 fixed strings were moved to the catalogue, and a lint rule now catches new ones."],
  ],
  recruiter: [
    [290, "Write the job post for a part-time support role", "The post is published on the careers page with its salary range."],
  ],
};

export const achievedGoals = (): GoalStory[] =>
  Object.entries(ACHIEVED).flatMap(([agent, achievements]) =>
    achievements.map(([hours, goal, result]) => ({
      agent: agent as Agent,
      title: goal,
      judged: { hours, minutes: goal.length },
      chatEnded: hours > 12,
      goal: { goal, turns_used: 2 + (result.length % 9), ...stopped.done(result) },
      says: ["I will look at how things stand first, and report back with what I checked.", `That is done. ${result}`],
    })),
  );
