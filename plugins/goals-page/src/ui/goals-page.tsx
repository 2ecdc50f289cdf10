import { useCoreApi } from "@standup/shared/ui/api.ts";
import { Problems, Unavailable } from "@standup/shared/ui/notices.tsx";
import { Panel } from "@standup/shared/ui/panel.tsx";
import { NOT_LOADED } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { OnDemand } from "@standup/shared/ui/register.tsx";
import { AgentFilter, Filter, type KeyHelp, Toggle, Toolbar } from "@standup/shared/ui/toolbar.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { FLAG_LABELS } from "../model/goal.ts";
import { useGoalsApi } from "./api.ts";
import { GoalBoard } from "./goal-board.tsx";
import { ItemLists } from "./item-lists.tsx";
import { NewsLine } from "./news-line.tsx";
import { useSelect } from "./selection.ts";
import { TeamView } from "./team-view.tsx";
import { Views } from "./views.tsx";

const KEYS: KeyHelp = [
  ["Enter", "Open the details"],
  ["a Enter", "The main action"],
  ["r", "Write a reply or a note"],
  ["c", "Open the chat"],
  ["e", "Mark handled, or bring back"],
  ["s", "Snooze for a day"],
  ["z", "Undo"],
  ["R", "Open the report"],
];

const loadDetails = () => import("./item-details.tsx");
/** Just ahead of the first tap or key, so that words typed at once find their field. */
const preload = () => void loadDetails().catch(() => {});

export function GoalsPage() {
  const filter = {
    agent: useUrlParam("agent"),
    attention: useUrlParam("attention"),
    q: useUrlParam("q"),
    cleared: useUrlParam("cleared"),
  };
  const select = useSelect();
  const goalId = useUrlParam("goal");
  const itemId = useUrlParam("item") || (goalId && `goal:${goalId}`);
  const status = useLive("status", useCoreApi().status, { query: { agent: filter.agent } });
  const goals = useLive("goals", useGoalsApi().goals, { query: filter });
  const error = goals.error ?? status.error;
  // A search is for goals, so its results come first.
  const isSearching = Boolean(filter.q || filter.attention || filter.cleared);
  // Both at once, so that neither pushes the other down as it arrives.
  const isReady = (status.data ?? status.error) && (goals.data ?? goals.error);
  const listed = [...(status.data?.needsYou ?? []), ...(status.data?.attention ?? [])].find(({ id }) => id === itemId);
  return (
    <>
      <Toolbar search="Search goals" filter={filter} keys={KEYS} failing={error !== null}>
        <AgentFilter names={[...(goals.data?.agents ?? []), ...(status.data?.lanes ?? [])].map(({ name }) => name)} />
        <Filter
          name="attention"
          label="Attention"
          all="All goals"
          options={[["any", "Any flag"], ...Object.entries(FLAG_LABELS)]}
        />
        <Toggle name="cleared">Cleared</Toggle>
      </Toolbar>
      <NewsLine afterRows={Boolean(isReady)} />
      <Unavailable error={error} hasOldData={Boolean(goals.data ?? status.data)} />
      {isReady && status.data && <Problems problems={status.data.problems} />}
      {isReady && status.data && !isSearching && (
        <div className="su-overview" onPointerOverCapture={preload} onFocusCapture={preload}>
          <ItemLists key={status.dataPath} status={status.data} agent={filter.agent} />
          <TeamView status={status.data} chosen={filter.agent} />
        </div>
      )}
      {isReady && goals.data && <GoalBoard key={goals.dataPath} list={goals.data} filter={filter} />}
      {itemId && (
        <Panel label={goalId ? "Goal" : "Details"} onClose={() => select({})}>
          <OnDemand key={itemId} load={loadDetails} props={{ id: itemId, listed }} failure={NOT_LOADED} />
        </Panel>
      )}
      <Views />
    </>
  );
}
