import { hash } from 'node:crypto';
import { NAME_WORDS, TEXT_WORDS } from '../analysis/vocabulary.ts';
import { escapeTemplates } from '../steps/template.ts';
import { getCurrentValue, isChangeable } from './changes.ts';
import { getItemShape, getRandomScope, getTarget, type Input, type InputContext } from './input.ts';
import { findFixedValue, generateLiterals, hasDocumentedValues, isBase64 } from './literals.ts';
import { generateDescribedReferences, generateReferences, isIdInput, isNewResourceName } from './references.ts';
import { findStringFormat, generateAlternativeNames, generateUniqueValues } from './unique-values.ts';
import { resolveUserValue } from './user-templates.ts';

/** Yields the distinct candidate values for a scalar or scalar array `input`, in priority order. */
export function* generateCandidates(input: Input, context: InputContext): Generator<unknown> {
  const userValue = context.userValues.get(context.endpoint, input.name);
  if (userValue !== undefined) return yield* resolveUserValue(userValue, getRandomScope(context, input), context.pool);

  const fixed =
    (input.shape.keywords.minItems ?? 0) > 1 ? input.shape.generateValue({ name: input.name }) : findFixedValue(input);
  if (fixed !== undefined) return yield escapeTemplates(fixed);

  const current = getCurrentValue(input, context);
  const changesValue = context.endpoint.role === 'update' && isChangeable(input, getTarget(context));
  if (current !== undefined && !changesValue) {
    yield current;
    // A different name would rename the resource, and cleanup could no longer address it.
    if (input.words[0] === 'new' || NAME_WORDS.has(input.words.at(-1) ?? '')) return;
  }
  const seen = new Set([JSON.stringify(current)]);
  for (const scalar of generateScalars(input, context)) {
    const value = input.shape.type === 'array' ? [scalar] : scalar;
    if (!seen.has(JSON.stringify(value))) yield value;
    seen.add(JSON.stringify(value));
  }
  if (current !== undefined && changesValue) yield current;
}

function* generateScalars(input: Input, context: InputContext): Generator<unknown> {
  const shape = getItemShape(input);
  const scope = getRandomScope(context, input);
  const lastWord = input.words.at(-1) ?? '';
  const literals = generateLiterals(input, hash('sha1', scope).slice(0, 6)).map(escapeTemplates);
  if (shape.permittedValues || shape.type === 'boolean' || isBase64(input)) return yield* literals;

  const unique = generateUniqueValues(input.name, shape, scope);
  if (!TEXT_WORDS.has(lastWord) && !findStringFormat(input.name, shape)) {
    yield* generateReferences(input, context);
    if (!NAME_WORDS.has(lastWord)) yield* generateDescribedReferences(input, context);
  }
  // An example id or name may identify existing data, so writes never use example values for these inputs.
  if (isIdInput(input) || isNewResourceName(input, context) || findStringFormat(input.name, shape)) {
    const values = unique.take(2).toArray();
    yield* values.slice(0, 1);
    if (NAME_WORDS.has(lastWord)) yield* generateDescribedReferences(input, context);
    if (shape.type === 'string' && !isIdInput(input))
      yield* generateAlternativeNames(scope).filter((name) => !shape.keywords.pattern && name);
    yield* values.slice(1);
    if (values.length > 0 && context.endpoint.role !== 'read') return;
  }
  const isFreeText = shape.type === 'string' && !shape.keywords.format && !shape.keywords.pattern;
  const prefersUnique =
    isFreeText && (TEXT_WORDS.has(lastWord) || NAME_WORDS.has(lastWord) || !hasDocumentedValues(input));
  if (prefersUnique || /\bunique\b/i.test(input.description)) yield* unique.take(1);
  yield* literals;
}
