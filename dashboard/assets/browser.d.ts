// For tsc: what Dash and Plotly put into the page, and that the page's elements are HTML.

declare var dash_clientside: {
  hanabi?: object;
  no_update?: object;
  set_props?(id: string, props: object): void;
  callback_context?: { triggered: { value?: { points?: { customdata?: string }[] } }[] };
};
declare var DashRenderer: new (hooks: object) => object;
declare var Plotly: { relayout(plot: Element, layout: object): void } | undefined;

interface ParentNode {
  querySelector(selectors: string): HTMLElement | null;
  querySelectorAll(selectors: string): NodeListOf<HTMLElement>;
}
interface Element {
  closest(selectors: string): HTMLElement | null;
}
// The window and the document are targets too, and have no `closest`.
interface EventTarget {
  closest?(selectors: string): HTMLElement | null;
}
