/** Replaces each character of `name` that Bruno rejects. A letter becomes its code point, so names stay distinct. */
export function normalizeVariableName(name: string): string {
  return name.replace(/[^\w.-]/gu, (character) =>
    /\p{L}/u.test(character) ? `u${character.codePointAt(0)?.toString(16)}` : '_',
  );
}

export function normalizeTemplates(text: string): string {
  return text.replace(/\{\{([\p{L}\w][\p{L}\p{M}\w .:@/-]*)\}\}/gu, (_, name) => `{{${normalizeVariableName(name)}}}`);
}
