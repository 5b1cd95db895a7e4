import type { Row } from './row.ts';

/**
 * Returns the `rows` that contain all lowercase `words`, ranked by location: the whole name, the start of the name,
 * the name, the summary line, the content. Rows of equal rank retain their order.
 */
export async function searchRows(rows: Row[], words: string[]): Promise<Row[]> {
  if (words.length === 0) return rows;
  const maxTaskMs = 15;
  const phrase = words.join(' ');
  const extractText = (source: string): string =>
    source
      .replace(/<[^>]*>/g, ' ')
      .replaceAll('&quot;', '"')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replaceAll('&amp;', '&')
      .toLowerCase();

  function listSearchTexts({ source: { dataset, textContent } }: Row): [string, string, string] {
    const summaryHtml = textContent.slice(0, textContent.indexOf('</summary>'));
    // The labels in `.actions` are the same in every row.
    const rowHtml = textContent.slice(0, textContent.lastIndexOf('<div class="actions">'));
    return [(dataset.name ?? '').toLowerCase(), extractText(summaryHtml), extractText(rowHtml)];
  }

  function rankRow(row: Row): number | undefined {
    row.searchTexts ??= listSearchTexts(row);
    const [name, summary, content] = row.searchTexts;
    if (name.startsWith(phrase)) return name === phrase ? 0 : 1;
    if (words.every((word) => name.includes(word))) return 2;
    if (words.every((word) => summary.includes(word))) return 3;
    return words.every((word) => content.includes(word)) ? 4 : undefined;
  }

  const matches: { row: Row; rank: number }[] = [];
  let taskStart = performance.now();
  for (const row of rows) {
    const rank = rankRow(row);
    if (rank !== undefined) matches.push({ row, rank });
    if (performance.now() - taskStart < maxTaskMs) continue;
    await new Promise((resolve) => setTimeout(resolve));
    taskStart = performance.now();
  }
  return matches.sort((a, b) => a.rank - b.rank).map(({ row }) => row);
}
