import { normalizeName } from '../analysis/names.ts';
import { ID_WORDS, INERT_FLAGS, includesAnyWord, NAME_WORDS, STATE_WORDS, TEXT_WORDS } from '../analysis/vocabulary.ts';
import { createFieldTemplate, isAssignable, type Resource } from '../resources/resource.ts';
import { getPathValue } from '../steps/json-path.ts';
import { getTarget, type Input, type InputContext } from './input.ts';

/** Whether an update may modify the input. Excludes keys, references and states, which later requests depend on. */
export function isChangeable({ name, words, shape }: Input, target: Resource | undefined): boolean {
  const lastWord = words.at(-1) ?? '';
  if (ID_WORDS.has(lastWord) || includesAnyWord(STATE_WORDS, words) || words[0] === 'new') return false;
  if (shape.type === 'boolean') return INERT_FLAGS.has(lastWord);
  if (shape.permittedValues) return shape.permittedValues.length > 1;
  if (shape.isNumeric) return !/^(version|revision|number|index)$/.test(lastWord);
  if (shape.type !== 'string') return false;
  if (TEXT_WORDS.has(lastWord) || /^(display|full|first|last)name$/.test(normalizeName(name))) return true;
  if (!/^(name|title)$/.test(name))
    return !NAME_WORDS.has(lastWord) && !/^(sha|etag|hash|version|revision)$/.test(lastWord);
  // A name may be the source of a derived key, such as a slug.
  const keys = [...(target?.provenKeys.values() ?? [])].flat();
  return keys.length > 0 && keys.every((key) => key.name.endsWith('id') || key.type === 'number');
}

/** Returns the current value of `input` on the target resource. An update to this value is a no-op. */
export function getCurrentValue(input: Input, context: InputContext): unknown {
  const target = getTarget(context);
  if (!target || input.path[0] !== 'body') return undefined;
  const words = input.words[0] === 'new' ? input.words.slice(1) : input.words;
  const stored = context.endpoint.role === 'update' ? getPathValue({ body: target.state }, input.path) : undefined;
  const field = target.fields.find(({ name }) => name === words.join(''));
  const isServerValue = stored === undefined || /^(sha|etag|hash|version|revision)$/.test(field?.name ?? '');
  return field && isServerValue && isAssignable(field, input.shape) ? createFieldTemplate(field, input.shape) : stored;
}
