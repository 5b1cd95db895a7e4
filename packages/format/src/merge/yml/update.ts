import { parse, stringify } from 'yaml';
import { detectLineEnd } from '../splice.ts';
import { mergeYml } from './merge.ts';

/**
 * Applies `update` to the data of the YAML text `file`, preserving its formatting. Returns undefined if the merged text
 * does not parse to the updated data.
 */
export function updateYamlText<Data>(file: string, update: (data: Data) => unknown): string | undefined {
  const formatYaml = (data: unknown): string => stringify(data, { lineWidth: 0 }).replaceAll('\n', detectLineEnd(file));
  const stored = parse(file);
  const next = formatYaml(update(stored));
  const text = mergeYml({ file, base: formatYaml(stored), next });
  return formatYaml(parse(text)) === next ? text : undefined;
}
