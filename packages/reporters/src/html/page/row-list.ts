/// <reference lib="dom" />
import type { Row } from './row.ts';

export interface RowList {
  showRows(rows: Row[]): void;
  /** Expands and focuses `row`. Returns false if it is not among the rows of the last `showRows` call. */
  revealRow(row: Row): boolean;
  expandRow(row: Row): void;
  moveFocus(offset: 1 | -1): void;
}

/**
 * Creates elements for a range of the rows only, so that the layout time is independent of the row count.
 * `decorateElement` receives each new summary, and the content of each row on its first expansion.
 */
export function createRowList(container: HTMLElement, decorateElement: (element: Element) => void): RowList {
  const pageSize = 50;
  const previousButton = document.getElementById('previous') as HTMLElement;
  const nextButton = document.getElementById('next') as HTMLElement;
  let rows: Row[] = [];
  let [start, end] = [0, 0];

  function splitRowHtml({ source: { textContent } }: Row): { summaryHtml: string; contentHtml: string } {
    const contentIndex = textContent.indexOf('</summary>');
    return { summaryHtml: textContent.slice(0, contentIndex), contentHtml: textContent.slice(contentIndex) };
  }

  function createRowElement(row: Row): HTMLElement {
    const template = document.createElement('template');
    template.innerHTML = splitRowHtml(row).summaryHtml;
    const element = template.content.firstElementChild as HTMLElement;
    decorateElement(element);
    element.addEventListener('toggle', () => hydrateRow(element, row));
    return element;
  }

  function hydrateRow(element: Element, row: Row): void {
    if (element.childElementCount > 1) return;
    element.insertAdjacentHTML('beforeend', splitRowHtml(row).contentHtml);
    decorateElement(element.lastElementChild as Element);
  }

  function extendRange(direction: 1 | -1): void {
    if (direction > 0) {
      container.append(...rows.slice(end, end + pageSize).map(createRowElement));
      end = Math.min(end + pageSize, rows.length);
    } else {
      const newStart = Math.max(start - pageSize, 0);
      container.prepend(...rows.slice(newStart, start).map(createRowElement));
      start = newStart;
    }
    previousButton.hidden = start === 0;
    nextButton.hidden = end === rows.length;
  }

  function resetRange(startIndex: number): void {
    container.replaceChildren();
    start = end = startIndex;
    extendRange(1);
  }

  function expandRow(row: Row): HTMLElement {
    const element = document.getElementById(`r${row.source.dataset.id}`) as HTMLDetailsElement;
    hydrateRow(element, row);
    element.open = true;
    return element;
  }

  previousButton.addEventListener('click', () => extendRange(-1));
  nextButton.addEventListener('click', () => extendRange(1));
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && extendRange(1)).observe(nextButton);

  return {
    expandRow,
    showRows(newRows) {
      rows = newRows;
      resetRange(0);
    },
    revealRow(row) {
      const index = rows.indexOf(row);
      if (index < 0) return false;
      if (index < start || index >= end) resetRange(index);
      const element = expandRow(row);
      element.querySelector('summary')?.focus();
      element.scrollIntoView();
      return true;
    },
    moveFocus(offset) {
      const current = [...container.children].find((element) => element.contains(document.activeElement));
      const getNeighbor = (): Element | null | undefined =>
        offset > 0 ? current?.nextElementSibling : current?.previousElementSibling;
      if (current && !getNeighbor()) extendRange(offset);
      (getNeighbor() ?? current ?? container).querySelector('summary')?.focus();
    },
  };
}
