/// <reference lib="dom" />
import type { Row } from './row.ts';
import type { RowList } from './row-list.ts';

export interface PageFunctions {
  createRowList(container: HTMLElement, decorateElement: (element: Element) => void): RowList;
  highlightJson(element: Element): void;
  highlightMatches(element: Element, words: string[]): void;
  installCopyButtons(): void;
  searchRows(rows: Row[], words: string[]): Promise<Row[]>;
}

/** Connects the toolbar, the links and the keyboard shortcuts to the list of rows. */
export function initializePage(functions: PageFunctions): void {
  const getElement = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const container = getElement('results');
  const form = getElement('filters') as HTMLFormElement;
  const getField = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
  const rows = Array.from(container.querySelectorAll('noscript'), (source): Row => ({ source }));
  let words: string[] = [];
  const list = functions.createRowList(container, (element) => {
    for (const json of element.querySelectorAll('.json code')) functions.highlightJson(json);
    functions.highlightMatches(element, words);
  });

  function selectRows(): Row[] {
    const [state, lane, order] = [getField('state').value, getField('lane').value, getField('order').value];
    const selected = rows.filter(
      ({ source }) =>
        (state === 'all' || source.dataset.filters?.includes(state)) && (!lane || source.dataset.lane === lane),
    );
    if (!order) return selected;
    return selected
      .map((row) => ({
        row,
        sortKey: order === 'run' ? Number(row.source.dataset.id) : -Number(row.source.dataset.ms),
      }))
      .sort((a, b) => a.sortKey - b.sortKey)
      .map(({ row }) => row);
  }

  async function updateList(): Promise<void> {
    const queryWords = getField('query').value.toLowerCase().match(/\S+/g) ?? [];
    words = queryWords;
    container.ariaBusy = 'true';
    const matches = await functions.searchRows(selectRows(), queryWords);
    // Discards the result if a later search replaced `words` while this search was running.
    if (words !== queryWords) return;
    list.showRows(matches);
    container.ariaBusy = 'false';
    const [matchCount, rowCount] = [matches, rows].map(({ length }) => length.toLocaleString('en'));
    getElement('shown').textContent = `${matchCount} of ${rowCount} requests match`;
  }

  async function revealLinkedRow(): Promise<void> {
    const { hash } = location;
    const row = hash && rows.find(({ source }) => `#r${source.dataset.id}` === hash);
    if (!row || list.revealRow(row)) return;
    form.reset();
    await updateList();
    list.revealRow(row);
  }

  let lastUpdate = updateList().then(() => {
    if (!location.hash && rows[0]?.source.dataset.filters?.includes('failed')) list.expandRow(rows[0]);
  });
  const shortcuts: Record<string, () => void> = {
    '/': () => getField('query').focus(),
    j: () => list.moveFocus(1),
    k: () => list.moveFocus(-1),
  };
  document.addEventListener('keydown', (event) => {
    const runShortcut = shortcuts[event.key];
    const isTyping = (event.target as Element).matches('[type=search], select');
    if (!runShortcut || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    runShortcut();
  });
  form.addEventListener('keydown', async (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    await lastUpdate;
    list.moveFocus(1);
  });
  form.addEventListener('input', () => {
    lastUpdate = updateList();
  });
  // A link to the current fragment fires `popstate`, but not `hashchange`. The timer runs after the browser's own
  // fragment navigation, which resets the focus.
  for (const type of ['load', 'popstate']) window.addEventListener(type, () => setTimeout(revealLinkedRow));
  getElement('theme').addEventListener('click', () => document.documentElement.classList.toggle('other-theme'));
  functions.installCopyButtons();
  document.documentElement.classList.add('ready');
}
