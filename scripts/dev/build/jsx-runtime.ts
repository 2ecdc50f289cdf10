import { createElement, type ElementType, Fragment as HostFragment, type Key, type ReactNode } from "react";

export const Fragment = HostFragment;

// The host exposes React but not its JSX runtime, so compiled JSX goes through createElement.
type Props = { children?: ReactNode };

export function jsx(type: ElementType, props: Props, key?: Key) {
  return createElement(type, key === undefined ? props : { ...props, key });
}

/** Static children are spread, or React would ask each of them for a key. */
export function jsxs(type: ElementType, { children, ...props }: { children: ReactNode[] }, key?: Key) {
  return createElement(type, key === undefined ? props : { ...props, key }, ...children);
}
