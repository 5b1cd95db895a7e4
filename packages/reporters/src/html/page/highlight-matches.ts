/// <reference lib="dom" />

/** Wraps the first occurrences of `words` below `element` in `<mark>` elements, case-insensitively. */
export function highlightMatches(element: Element, words: string[]): void {
  if (words.length === 0) return;
  const maxMarkCount = 100;
  const alternatives = words.toSorted((a, b) => b.length - a.length).map((word) => word.replace(/\W/g, '\\$&'));
  const pattern = new RegExp(alternatives.join('|'), 'i');
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let markCount = 0; markCount < maxMarkCount && walker.nextNode();) {
    const text = walker.currentNode as Text;
    const match = pattern.exec(text.data);
    if (!match) continue;
    const matchedText = text.splitText(match.index);
    matchedText.splitText(match[0].length);
    const mark = document.createElement('mark');
    matchedText.replaceWith(mark);
    mark.append(matchedText);
    walker.currentNode = matchedText;
    markCount++;
  }
}
