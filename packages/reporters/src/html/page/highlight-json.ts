/// <reference lib="dom" />

/**
 * Indents and highlights the JSON in `element` token by token, which preserves large numbers, duplicate keys and truncated input.
 */
export function highlightJson(element: Element): void {
  const maxIndent = 40;
  const tokenPattern = /"(?:[^"\\]|\\.)*"?(\s*:)?|[{[]\s*[}\]]|[{}[\],]|[^\s"{}[\],][^"{}[\],\n]*/g;
  const fragment = document.createDocumentFragment();
  let depth = 0;
  let pendingText = '';
  const formatLineBreak = (): string => `\n${'  '.repeat(Math.min(depth, maxIndent))}`;

  for (const [token, colon] of element.textContent.matchAll(tokenPattern)) {
    if (token === '{' || token === '[') {
      depth++;
      pendingText += token + formatLineBreak();
    } else if (token === '}' || token === ']') {
      depth = Math.max(depth - 1, 0);
      pendingText += formatLineBreak() + token;
    } else if (token === ',') {
      pendingText += token + formatLineBreak();
    } else {
      const span = document.createElement('span');
      span.className = colon ? 'key' : token.startsWith('"') ? 'string' : 'literal';
      span.textContent = colon ? token.slice(0, -colon.length) : token;
      fragment.append(pendingText, span);
      pendingText = colon ? ': ' : '';
    }
  }
  element.replaceChildren(fragment, pendingText);
}
