import {
  CREDENTIAL_WORDS,
  INERT_FLAGS,
  INITIALIZATION_FLAGS,
  includesAnyWord,
  NAME_WORDS,
  STATE_WORDS,
  TEXT_WORDS,
} from '../analysis/vocabulary.ts';
import { getPathValue } from '../steps/json-path.ts';
import { isChangeable } from './changes.ts';
import { getTarget, type Input, type InputContext } from './input.ts';
import { isBase64 } from './literals.ts';
import { generateReferences, isIdInput, isNewResourceName, listInputNouns } from './references.ts';

/**
 * Selects optional inputs: none (`minimal`), always valid inputs (`typical`), or also possibly valid inputs (`full`).
 */
export type Profile = 'minimal' | 'typical' | 'full';

/** Above this property count, an undocumented string property is likely to have undeclared constraints. */
const MAX_PLAIN_OBJECT_SIZE = 6;

export function isIncluded(input: Input, profile: Profile, context: InputContext): boolean {
  const { endpoint, userValues } = context;
  if (input.isRequired || userValues.getOperationValues(endpoint).has(input.name)) return true;
  if (profile === 'minimal' || input.path[0] !== 'body' || endpoint.role === 'read') return false;
  if (userValues.get(endpoint, input.name) !== undefined || isTypicalInput(input, context)) return true;
  if (profile === 'typical' || input.shape.type === 'boolean' || input.shape.type === 'object') return false;
  return isIdInput(input)
    ? !generateReferences(input, context).next().done
    : !includesAnyWord(STATE_WORDS, input.words);
}

function isTypicalInput(input: Input, context: InputContext): boolean {
  const { endpoint } = context;
  const { shape, words, owner } = input;
  const target = getTarget(context);
  if (shape.keywords.deprecated) return false;
  if (shape.isBinary) return true;
  if (endpoint.role === 'update') {
    // PUT and some PATCH operations reset omitted properties, and a reset name would prevent cleanup.
    const mayBeReset = endpoint.operation.method === 'PUT' || (context.isLive && /^(name|title)$/.test(input.name));
    return (
      (mayBeReset && getPathValue({ body: target?.state }, input.path) !== undefined) ||
      (isChangeable(input, target) && isFullySpecifiedInput(input, context))
    );
  }
  if (shape.type === 'boolean') return includesAnyWord(INITIALIZATION_FLAGS, words);
  if (isNewResourceName(input, context)) return !isIdInput(input) && !/^(path|tag|label|code|key)$/.test(input.name);
  // Include the only property of an object with no required properties, so that the object is not empty.
  if (owner?.keywords.required.length === 0 && owner.properties.size === 1) return true;
  return !includesAnyWord(STATE_WORDS, words) && isFullySpecifiedInput(input, context);
}

/** Whether the schema of `input` is specific enough that the server should accept any conforming value. */
function isFullySpecifiedInput(input: Input, context: InputContext): boolean {
  const { shape, words, owner, name } = input;
  const { pattern, maxLength, format, minimum, maximum } = shape.keywords;
  const lastWord = words.at(-1) ?? '';
  if (shape.type === 'boolean') return INERT_FLAGS.has(lastWord);
  if (isIdInput(input) || context.catalog.findCreatorOfType(listInputNouns(input, context)))
    return TEXT_WORDS.has(name);
  if (shape.permittedValues) return true;
  if (shape.isNumeric) return minimum !== undefined || maximum !== undefined || shape.type === 'number';
  if (shape.type !== 'string') return false;
  if (TEXT_WORDS.has(lastWord) || /^(display|full|first|last)?_?(name|title)$/i.test(name) || isBase64(input))
    return true;
  if (CREDENTIAL_WORDS.has(lastWord)) return name === 'password';
  if (NAME_WORDS.has(lastWord) && format !== 'email') return false;
  const isConstrained = (pattern ?? maxLength) !== undefined || format === 'email' || format === 'uri';
  return isConstrained || (!format && !context.isLive && (owner?.properties.size ?? 0) <= MAX_PLAIN_OBJECT_SIZE);
}
