import type { ReactNode } from "react";
import { Panel } from "./panel.tsx";
import { Empty, ErrorText } from "./primitives.tsx";
import { useSetUrlParams } from "./url-state.ts";
import "./linked.css";

interface Props {
  /** Also the parameter of the address that holds its id. */
  what: "card" | "idea";
  reply: { error: string | null; isGone: boolean };
  children: ReactNode;
}

/** The one card that the address names, over its list, so that neither its age nor a filter hides it. */
export function Linked({ what, reply: { error, isGone }, children }: Props) {
  const setUrlParams = useSetUrlParams();
  return (
    <Panel label={what === "card" ? "Card" : "Idea"} onClose={() => setUrlParams({ [what]: "" })}>
      <div className="su-linked su-stack">
        {isGone ? (
          <Empty>There is no such {what}. It may have been deleted.</Empty>
        ) : (
          <>
            <ErrorText>{error}</ErrorText>
            {children}
          </>
        )}
      </div>
    </Panel>
  );
}
