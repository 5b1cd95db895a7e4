import { escapeControlCharacters } from '../common/strings.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type MarkupContent = Markup | string | number | false | undefined | MarkupContent[];

/** Template tag that escapes each of `values`, except `Markup` instances, and removes the template's line breaks. */
export function html(parts: TemplateStringsArray, ...values: MarkupContent[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n */g, '') + serializeContent(values[index])).join(''));
}

function serializeContent(content: MarkupContent): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(serializeContent).join('');
  return escapeControlCharacters(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
