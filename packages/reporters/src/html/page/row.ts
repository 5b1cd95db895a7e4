/// <reference lib="dom" />

/** One request in the page script. */
export interface Row {
  /** The `<noscript>` element whose text is the row's HTML. It is read on use, because reading all rows is slow. */
  source: HTMLElement;
  /** The lowercase text of the name, the summary and the whole row. Computed by the first search. */
  searchTexts?: [name: string, summary: string, content: string];
}
