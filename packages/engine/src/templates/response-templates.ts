import { escapeTemplates } from './escapes.ts';

const PLACEHOLDER = /\{\{[^{}]+\}\}/g;
const ESCAPED_BRACE = /\\u007[bd]/i;
const JSON_ESCAPE = /\\u([\da-f]{4})/gi;
const MAX_RECORDED = 10_000;

/**
 * A `{{name}}` in a response is data, and must never expand. A string loses its origin when it passes through a script,
 * so the session records the placeholders of each response, and escapes them in the values that scripts return.
 */
export class ResponseTemplates {
  readonly #seen = new Set<string>();

  get hasTemplates(): boolean {
    return this.#seen.size > 0;
  }

  recordTemplates(responseText: string): void {
    if (!responseText.includes('{{') && !ESCAPED_BRACE.test(responseText)) return;
    const text = responseText.replace(JSON_ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    for (const [placeholder] of text.matchAll(PLACEHOLDER)) {
      if (this.#seen.size >= MAX_RECORDED) return;
      // The copy is needed because a substring retains all of `responseText` in memory.
      this.#seen.add(structuredClone(removeBackslashes(placeholder)));
    }
  }

  /** Escapes the recorded placeholders in `text`, except those that also occur in `scriptSource`. */
  escapeRecordedTemplates(text: string, scriptSource: string, onEscaped: (placeholder: string) => void): string {
    return text.replace(PLACEHOLDER, (placeholder) => {
      // After `MAX_RECORDED` entries the set is incomplete, so every placeholder counts as recorded.
      const seen = this.#seen.has(removeBackslashes(placeholder)) || this.#seen.size >= MAX_RECORDED;
      if (!seen || scriptSource.includes(placeholder)) return placeholder;
      onEscaped(placeholder);
      return escapeTemplates(placeholder);
    });
  }
}

// Makes `{{a["b"]}}` compare equal inside and outside a JSON string.
function removeBackslashes(placeholder: string): string {
  return placeholder.replaceAll('\\', '');
}
