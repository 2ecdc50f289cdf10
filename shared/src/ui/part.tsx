import type { ReactNode } from "react";
import "./details.css";

/** A titled part of a panel. With nothing to show, it is left out. */
export function Part({ title, children }: { title: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <section className="su-part">
      <h4>{title}</h4>
      <div className="su-stack su-written" dir="auto">
        {children}
      </div>
    </section>
  );
}
