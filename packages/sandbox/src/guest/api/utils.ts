import { wrapExtension } from '../runtime/job.ts';
import { loadLibrary } from '../runtime/library-loader.ts';

function runMinifier(input: unknown, isValidType: boolean, typeErrorMessage: string, minify: () => string): string {
  if (input === null || input === undefined) throw new Error('Failed to minify');
  if (!isValidType) throw new TypeError(typeErrorMessage);
  try {
    return minify();
  } catch (error) {
    throw new Error(`Failed to minify: ${(error as Error).message}`);
  }
}

export const utils = {
  minifyJson: wrapExtension('bru.utils', (json: unknown) =>
    runMinifier(
      json,
      typeof json === 'string' || typeof json === 'object',
      'minifyJson expects a string or object',
      () => {
        if (typeof json !== 'string') return JSON.stringify(json);
        return json.trim() && JSON.stringify(JSON.parse(json.trim()));
      },
    ),
  ),

  minifyXml: wrapExtension('bru.utils', (xml: unknown) =>
    runMinifier(xml, typeof xml === 'string', 'minifyXml expects a string', () => {
      const format = loadLibrary<(xml: unknown, options: object) => string>('xml-formatter');
      return format(xml, { collapseContent: false, indentation: '', lineSeparator: '' });
    }),
  ),
};
