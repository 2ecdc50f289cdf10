import { onSubmit, TextBox } from "@standup/shared/ui/answer-box.tsx";
import { Problems, Unavailable } from "@standup/shared/ui/notices.tsx";
import { Empty, ErrorText, FirstThenRest, Fold, Heading, More } from "@standup/shared/ui/primitives.tsx";
import { useAction, useLive, useMore, withParams } from "@standup/shared/ui/queries.ts";
import { useSteadyOrder } from "@standup/shared/ui/steady-order.ts";
import { useToast } from "@standup/shared/ui/toast.tsx";
import { AgentFilter, type KeyHelp, Toolbar } from "@standup/shared/ui/toolbar.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { useMemo, useState } from "react";
import { type IdeaList, SECTION_LABELS, SECTIONS, type Section, type ShownIdea } from "../model/idea.ts";
import { AskPanel, Asks } from "./ask-panel.tsx";
import { IdeaCard } from "./idea-card.tsx";
import { AGENT_NAMES_ID, type Roster, RosterContext } from "./roster.ts";

type Filter = Record<"agent" | "q", string>;

const KEYS: KeyHelp = [
  ["a", "Accept, or retry"],
  ["x", "Dismiss"],
  ["z", "Undo"],
  ["r", "Write an answer"],
  ["w", "Choose who does it"],
  ["s", "Shape it"],
  ["e", "Mark done"],
  ["c", "Discuss"],
  ["Enter", "Expand or fold a long card"],
  ["n", "Park a thought"],
  ["A", "Ask for ideas"],
];

/** Folded, and newest first. */
const isHistory = (section: Section) => section === "done" || section === "dismissed";

function ParkForm() {
  const [text, setText] = useState("");
  const action = useAction({ quiet: true });
  const toast = useToast();
  async function park() {
    if (action.pending || !text.trim() || !(await action.send("ideas", { text }))) return;
    setText("");
    toast({ text: "Parked. No agent can see it.", lasts: 3000 });
  }
  return (
    <form className="su-stack" onSubmit={onSubmit(park)}>
      <div className="su-field-row">
        <TextBox
          aria-label="Park a thought"
          placeholder="Park a thought. No agent sees it."
          data-page-key="n"
          value={text}
          onText={setText}
        />
        <button type="submit" className="su-button" disabled={action.pending || !text.trim()}>
          Park
        </button>
      </div>
      <ErrorText>{action.error}</ErrorText>
    </form>
  );
}

function Cards({ list, filter, section }: { list: IdeaList; filter: Filter; section: Section }) {
  const first = list.ideas.filter((idea) => idea.section === section);
  const more = useMore<ShownIdea>(
    "ideas",
    withParams("ideas/page", { ...filter, section }),
    first,
    list.counts[section],
  );
  const steady = useSteadyOrder(more.items, ({ id }) => id);
  return (
    <>
      <div className="su-ideas">
        <FirstThenRest count={2}>
          {(isHistory(section) ? more.items : steady).map((idea) => (
            <IdeaCard key={idea.id} idea={idea} />
          ))}
        </FirstThenRest>
      </div>
      <More {...more} />
    </>
  );
}

function Sections({ list, filter }: { list: IdeaList; filter: Filter }) {
  const isFiltered = Boolean(filter.q || filter.agent);
  // An idea that ends while the page is open must not vanish into a fold.
  const [doneAtFirst] = useState(list.counts.done);
  return SECTIONS.map((section) => {
    const [title, count] = [SECTION_LABELS[section], list.counts[section]];
    if (count === 0 && section !== "proposed") return null;
    const cards = <Cards list={list} filter={filter} section={section} />;
    const empty = isFiltered
      ? "No open offer matches. Change the search or filter."
      : "No open offers. Agents offer ideas as they work, or you can choose Ask for ideas.";
    return (
      <section key={section} className="su-stack" aria-label={title}>
        {isHistory(section) ? (
          <Fold title={title} count={count} open={Boolean(filter.q) || (section === "done" && count > doneAtFirst)}>
            {cards}
          </Fold>
        ) : (
          <>
            <Heading title={title} count={count} />
            {count > 0 ? cards : <Empty>{empty}</Empty>}
          </>
        )}
      </section>
    );
  });
}

export function IdeasPage() {
  const filter = { agent: useUrlParam("agent"), q: useUrlParam("q") };
  const { data: list, dataPath, error } = useLive<IdeaList>("ideas", withParams("ideas", filter));
  const { data: team, refetch } = useLive<Roster>("ideas", "agents");
  const startsWork = list?.handoff !== "none";
  const roster = useMemo(() => ({ agents: [], profiles: [], ...team, startsWork }), [team, startsWork]);
  const [asking, setAsking] = useState(false);
  function ask() {
    setAsking(true);
    // The plugin may have been installed for more agents since the page loaded.
    refetch();
  }
  return (
    <RosterContext value={roster}>
      <Toolbar search="Search ideas" filter={filter} keys={KEYS} failing={error !== null}>
        <AgentFilter names={roster.agents.map(({ name }) => name)} />
        {startsWork && (
          <button type="button" className="su-button" data-page-key="A" onClick={ask}>
            Ask for ideas
          </button>
        )}
      </Toolbar>
      <Unavailable error={error} hasOldData={list !== undefined} />
      {list && <Problems problems={list.problems} />}
      <ParkForm />
      {list && (
        <>
          <Asks asks={list.asks} />
          <Sections key={dataPath} list={list} filter={filter} />
        </>
      )}
      <datalist id={AGENT_NAMES_ID}>
        {roster.agents.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {asking && <AskPanel onClose={() => setAsking(false)} />}
    </RosterContext>
  );
}
