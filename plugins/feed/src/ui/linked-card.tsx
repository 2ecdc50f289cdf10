import { Linked } from "@standup/shared/ui/linked.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { useSetUrlParams } from "@standup/shared/ui/url-state.ts";
import { useState } from "react";
import type { ShownCard } from "../model/card.ts";
import type { PlacedCard } from "../model/reading-list.ts";
import { useFeedApi } from "./api.ts";
import { FeedCard } from "./feed-card.tsx";

interface Props {
  id: string;
  isMuted(card: ShownCard): boolean;
  patch(changes: Partial<PlacedCard>, id: string): void;
}

export function LinkedCard({ id, isMuted, patch }: Props) {
  const setUrlParams = useSetUrlParams();
  const reply = useLive("feed", useFeedApi().cards[":id"], { param: { id: encodeURIComponent(id) } });
  const { data } = reply;
  // What the user has changed shows until the next reply has it.
  const [ahead, setAhead] = useState<{ of: unknown; changes: Partial<PlacedCard> }>();
  const card = data && { ...data, ...(ahead?.of === data && ahead.changes) };
  function patchBoth(changes: Partial<PlacedCard>) {
    patch(changes, id);
    setAhead({ of: data, changes: { ...card, ...changes } });
    if (changes.isGone) setUrlParams({ card: "" });
  }
  return (
    <Linked what="card" reply={reply}>
      {card && <FeedCard card={card} close={undefined} patch={patchBoth} isMuted={isMuted(card)} />}
    </Linked>
  );
}
