import type { Scripts } from '../../model/index.ts';

export type PropertyPath = (string | number)[];

export function appendScript(scripts: Scripts, phase: 'req' | 'res', code: string): void {
  scripts[phase] = scripts[phase] ? `${scripts[phase]}\n${code}` : code;
}

export function prependScript(scripts: Scripts, phase: 'req' | 'res', code: string): void {
  scripts[phase] = scripts[phase] ? `${code}\n\n${scripts[phase]}` : code;
}

/** Disables JSON parsing, because Bruno's safe sandbox has no other access to the exact text of a JSON response. */
export function preserveResponseText(scripts: Scripts): void {
  prependScript(scripts, 'req', '// Scripts read the exact text of responses.\nreq.disableParsingResponseJson();');
}

export function formatAssignment(variableName: string, expression: string): string {
  return `bru.setVar(${JSON.stringify(variableName)}, ${expression});`;
}

/** Returns the expression that reads `path` from `body`, the expression for a parsed JSON response. */
export function formatBodyExpression(path: PropertyPath, body = 'res.getBody()'): string {
  const accessors = path.map((key) => (/^[a-z_]\w*$/i.test(String(key)) ? key : `[${JSON.stringify(key)}]`));
  return [body, ...accessors].join('?.');
}

export function formatHeaderExpression(headerName: string): string {
  return `res.getHeader(${JSON.stringify(headerName.toLowerCase())})`;
}
