import { useDraft } from "@standup/shared/ui/drafts.ts";
import { Problems, Unavailable } from "@standup/shared/ui/notices.tsx";
import { Empty, ErrorText, FirstThenRest, Fold, Heading, More } from "@standup/shared/ui/primitives.tsx";
import { useAction, useLive, useMore } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import { onSubmit, TextBox } from "@standup/shared/ui/text-box.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import { AgentFilter, type KeyHelp, Toolbar } from "@standup/shared/ui/toolbar.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { useMemo, useState } from "react";
import { type IdeaList, SECTION_LABELS, SECTIONS, type Section } from "../model/idea.ts";
import { useIdeasApi } from "./api.ts";
import { AskPanel, Asks } from "./ask-panel.tsx";
import { IdeaCard } from "./idea-card.tsx";
import { LinkedIdea } from "./linked-idea.tsx";
import { RosterContext } from "./roster.ts";

type Filter = Record<"agent" | "q", string>;

const KEYS: KeyHelp = [
  ["a Enter", "Accept, or retry"],
  ["x", "Dismiss"],
  ["z", "Undo"],
  ["r", "Write an answer or a note"],
  ["w", "Choose who does it"],
  ["s Enter", "Shape it"],
  ["e", "Mark done"],
  ["c", "Discuss"],
  ["f", "Show the files and comments"],
  ["#", "Delete"],
  ["Enter", "Expand or fold a long card"],
  ["n", "Park a thought"],
  ["A", "Ask for ideas"],
];

/** Folded, and newest first. */
const isHistory = (section: Section) => section === "done" || section === "dismissed";

function ParkForm() {
  const api = useIdeasApi();
  const draft = useDraft("thought");
  const { text } = draft;
  const action = useAction({ quiet: true, failure: "Your thought was not parked, and its text is kept." });
  async function park() {
    if (action.pending || !text.trim() || !(await action.send(api.ideas.$post({ json: { text } })))) return;
    draft.sent();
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
          onText={draft.set}
        />
        <button type="submit" className="su-button" disabled={action.pending || !text.trim()}>
          Park
        </button>
      </div>
      <ErrorText>{action.error}</ErrorText>
    </form>
  );
}

function IdeaSection({ list, filter, section }: { list: IdeaList; filter: Filter; section: Section }) {
  const first = list.ideas.filter((idea) => idea.section === section);
  const more = useMore("ideas", useIdeasApi().ideas.page, { ...filter, section }, first, list.counts[section]);
  const { rows, ref } = useRows(more.items, ({ id }) => id, {
    asListed: isHistory(section),
    startsWork: section === "proposed" || section === "parked" || section === "stuck",
  });
  const [title, count] = [SECTION_LABELS[section], list.counts[section]];
  // An idea that ends while the page is open must not vanish into a fold.
  const [countAtFirst] = useState(count);
  const isEmpty = count + rows.length === 0;
  if (isEmpty && section !== "proposed") return null;

  const cards = (
    <>
      <div ref={ref} className="su-ideas">
        <FirstThenRest count={2}>
          {rows.map((row) => (
            <IdeaCard key={row.item.id} {...row} />
          ))}
        </FirstThenRest>
      </div>
      <More {...more} />
    </>
  );
  const empty =
    filter.q || filter.agent
      ? "No open offer matches. Change the search or filter."
      : "No open offers. Agents offer ideas as they work, or you can choose Ask for ideas.";
  return (
    <section className="su-stack" aria-label={title}>
      {isHistory(section) ? (
        <Fold title={title} count={count} open={Boolean(filter.q) || (section === "done" && count > countAtFirst)}>
          {cards}
        </Fold>
      ) : (
        <>
          <Heading title={title} count={count} />
          {isEmpty ? <Empty>{empty}</Empty> : cards}
        </>
      )}
    </section>
  );
}

export function IdeasPage() {
  const filter = { agent: useUrlParam("agent"), q: useUrlParam("q") };
  const api = useIdeasApi();
  const { data: list, dataPath, error } = useLive("ideas", api.ideas, { query: filter });
  const { data: team, refetch } = useLive("ideas", api.agents, {});
  const startsWork = list?.handoff !== "none";
  const readOnly = list?.readOnly ?? false;
  const roster = useMemo(
    () => ({ agents: [], profiles: [], ...team, startsWork, readOnly }),
    [team, startsWork, readOnly],
  );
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
        {startsWork && !readOnly && (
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
          {SECTIONS.map((section) => (
            <IdeaSection key={`${dataPath} ${section}`} list={list} filter={filter} section={section} />
          ))}
        </>
      )}
      {asking && <AskPanel onClose={() => setAsking(false)} />}
      <LinkedIdea />
    </RosterContext>
  );
}
