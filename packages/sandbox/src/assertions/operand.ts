const KEYWORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', undefined],
]);

/** A parsed literal, or the contents of a template literal that the guest must evaluate. */
export type Operand = { value: unknown } | { template: string; quoted: boolean };

export function parseOperand(source: string): Operand {
  const text = source.trim();
  if (text === '') return { value: '' };
  if (KEYWORDS.has(text)) return { value: KEYWORDS.get(text) };

  const number = Number(text);
  if (!Number.isNaN(number)) return { value: number > Number.MAX_SAFE_INTEGER ? text : number };

  const quoted = (text[0] === '"' || text[0] === "'") && text.at(-1) === text[0];
  const template = quoted ? text.slice(1, -1) : text;
  return /[`\\\r]|\$\{/.test(template) ? { template, quoted } : { value: template };
}

/** Bruno's safe mode parses only the leading digits of an integer literal such as `1e3` or `0x10`. */
export function isMisreadByBruno(source: string): boolean {
  const number = Number(source);
  return source.trim() !== '' && Number.isSafeInteger(number) && Number.parseInt(source, 10) !== number;
}
