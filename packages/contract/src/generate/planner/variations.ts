import { splitWords } from '../analysis/names.ts';
import { NAME_WORDS } from '../analysis/vocabulary.ts';
import type { Binding } from '../inputs/bindings.ts';
import type { Input } from '../inputs/input.ts';
import { listMentionedValues } from '../inputs/literals.ts';
import { isIdInput } from '../inputs/references.ts';
import { type BuiltRequest, type Choice, findObjectPath, type Selection } from '../inputs/request-builder.ts';
import type { Outcome } from '../steps/executor.ts';
import { getPathValue } from '../steps/json-path.ts';

const MAX_CANDIDATES_PER_INPUT = 5;

/** The input selection and key binding that determine a request. */
export interface Attempt extends Selection {
  binding: Binding;
  /** Whether the attempt modifies inputs other than those reported missing, so that its error ranks lower. */
  isGuess?: boolean;
}

/** Lists the attempts that may correct the error in `outcome`, in priority order. */
export function listVariations(
  attempt: Attempt,
  request: BuiltRequest,
  outcome: Outcome,
  bindings: Binding[],
): Attempt[] {
  const { profile, choices } = attempt;
  const withOtherKeys = bindings.map((binding) => ({ profile, choices, binding, isGuess: true }));
  if ([0, 401, 501].includes(outcome.status)) return [];
  if ([403, 405].includes(outcome.status)) return withOtherKeys;

  const isSent = ({ path }: Input) => getPathValue(request.values, path) !== undefined;
  const createAttempt = (inputs: Input[], choice: Choice): Attempt => ({
    profile,
    binding: attempt.binding,
    isGuess: true,
    choices: new Map([...choices, ...inputs.map(({ path }) => [path.join('/'), choice] as const)]),
  });
  const listAttempts = (inputs: Input[], suggestions: string[]) =>
    interleaveLists(
      inputs.map((input) =>
        listChoices(input, isSent(input), suggestions).map((choice) => createAttempt([input], choice)),
      ),
    );

  const messageWords = ` ${splitWords(outcome.message).join(' ')} `;
  const mentioned = request.inputs.filter(({ words }) =>
    [' ', ''].some((separator) => words.length > 0 && messageWords.includes(` ${words.join(separator)} `)),
  );
  const suggestions = listMentionedValues(outcome.message).filter(
    (value) => !request.inputs.some(({ name }) => name === value),
  );
  const missing = mentioned.filter((input) => !isSent(input));
  const corrections = [
    { ...createAttempt(missing, 0), isGuess: attempt.isGuess },
    ...listAttempts(mentioned, suggestions),
  ];
  const withOtherProfile = (['minimal', 'full'] as const).map((other) => ({
    profile: other,
    choices,
    binding: attempt.binding,
    isGuess: true,
  }));
  const guesses = [
    ...listAttempts(
      request.inputs.filter((input) => input.isRequired),
      [],
    ),
    ...request.inputs
      .filter((input) => input.path[0] === 'body' && !isSent(input) && input.shape.type !== 'boolean')
      .map((input) => createAttempt([input], 0)),
  ];
  return outcome.status === 404
    ? [...withOtherKeys, ...corrections, ...withOtherProfile, ...guesses]
    : [...corrections, ...withOtherProfile, ...interleaveLists([withOtherKeys, guesses])];
}

function listChoices(input: Input, isSent: boolean, suggestions: string[]): Choice[] {
  const omission: Choice[] = isSent && !input.isRequired ? ['omitted'] : [];
  if (findObjectPath(input)) return [...omission, 0];
  // A name or id in an error message may identify existing data.
  const acceptsSuggestion =
    input.shape.type === 'string' && !isIdInput(input) && !NAME_WORDS.has(input.words.at(-1) ?? '');
  const indexes = Array.from({ length: MAX_CANDIDATES_PER_INPUT }, (_, index) => index);
  return [...omission, ...(acceptsSuggestion ? suggestions.map((value) => ({ value })) : []), ...indexes];
}

/** Merges `lists` in round-robin order. */
function interleaveLists<Item>(lists: Item[][]): Item[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}
