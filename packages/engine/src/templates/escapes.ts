/** A Unicode noncharacter. After `{{` it prevents the lookup of the name, and `expandTemplate` removes it from its output. */
const ESCAPE_MARK = '\uFDD0';

export function isEscapedName(name: string): boolean {
  return name.startsWith(ESCAPE_MARK);
}

export function unescapeTemplates(text: string): string {
  return text.replaceAll(`{{${ESCAPE_MARK}`, '{{');
}

/** Escapes every placeholder in `text`, so that `expandTemplate` leaves it unchanged. */
export function escapeTemplates(text: string): string {
  return text.replace(/\{\{(?![{\uFDD0])/g, `{{${ESCAPE_MARK}`);
}
