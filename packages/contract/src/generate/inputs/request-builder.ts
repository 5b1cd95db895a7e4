import type { Argument } from '../analysis/endpoint.ts';
import { splitWords } from '../analysis/names.ts';
import type { Shape } from '../analysis/shape.ts';
import { getPathValue, type JsonPath, setPathValue } from '../steps/json-path.ts';
import type { RequestValues } from '../steps/step.ts';
import { generateCandidates } from './candidates.ts';
import { isIncluded, type Profile } from './inclusion.ts';
import { getItemShape, type Input, type InputContext } from './input.ts';

/** Objects nested deeper than this limit are generated as a single value instead of per property. */
const MAX_PATH_LENGTH = 7;

/** The index of a candidate, a value that the server suggested, or `omitted`. */
export type Choice = number | { value: unknown } | 'omitted';

/** The input selection that, together with the key bindings, determines a request. */
export interface Selection {
  profile: Profile;
  /** The choice for each input, keyed by the slash-joined input path. */
  choices: ReadonlyMap<string, Choice>;
}

export interface BuiltRequest {
  values: RequestValues;
  /** The evaluated inputs: top-level inputs and the properties of included objects. */
  inputs: Input[];
  /** The included inputs that have no candidate value. */
  unresolved: Input[];
}

export const TYPICAL_SELECTION: Selection = { profile: 'typical', choices: new Map() };

/** Adds the parameters and the body to `keyValues`. */
export function buildRequest(
  context: InputContext,
  keyValues: RequestValues,
  { profile, choices }: Selection,
): BuiltRequest {
  const request: BuiltRequest = { values: keyValues, inputs: [], unresolved: [] };
  const setValue = (path: JsonPath, value: unknown) => {
    request.values = setPathValue(request.values, path, value) as RequestValues;
  };

  function addInput(input: Input): void {
    if (input.path.length > 1 && getPathValue(keyValues, input.path) !== undefined) return;
    request.inputs.push(input);
    const choice = choices.get(input.path.join('/')) ?? (isIncluded(input, profile, context) ? 0 : 'omitted');
    if (choice === 'omitted') return;
    const objectPath = context.userValues.get(context.endpoint, input.name) === undefined && findObjectPath(input);
    if (objectPath) {
      setValue(objectPath, getPathValue(keyValues, objectPath) ?? {});
      listProperties(input, objectPath).forEach(addInput);
      return;
    }
    const value =
      typeof choice === 'number' ? generateCandidates(input, context).drop(choice).next().value : choice.value;
    if (value === undefined) request.unresolved.push(input);
    else setValue(input.path, value);
  }

  const { operation, parameters, body } = context.endpoint;
  for (const parameter of parameters) addInput(createInput([parameter.location, parameter.name], parameter));
  if (body) addInput({ ...createBodyInput(['body'], '', body.shape, true), examples: body.examples });
  for (const name of context.userValues.getOperationValues(context.endpoint).keys()) {
    const isDeclared = [...request.inputs, ...operation.parameters].some((input) => input.name === name);
    if (body && !isDeclared) addInput(createBodyInput(['body', name], name, body.shape.additionalProperties, true));
  }
  return request;
}

/** Returns the path of the input's object value or item, if its properties are generated as separate inputs. */
export function findObjectPath({ shape, path }: Input): JsonPath | undefined {
  const isList = shape.type === 'array';
  if (
    path.length > MAX_PATH_LENGTH ||
    (shape.keywords.minItems ?? 0) > 1 ||
    (isList ? shape.items : shape).properties.size === 0
  )
    return undefined;
  return isList ? [...path, 0] : path;
}

function listProperties(parent: Input, path: JsonPath): Input[] {
  const owner = getItemShape(parent);
  const parentExamples = [...parent.examples, ...(parent.shape.keywords.examples ?? [])].flat();
  const { required } = owner.keywords;
  return Array.from(owner.properties)
    .filter(([, shape]) => !shape.keywords.readOnly)
    .map(([name, shape]) => {
      const isRequired = required.includes(name) || shape.keywords.const !== undefined;
      const examples = parentExamples
        .map((example) => getPathValue(example, [name]))
        .filter((example) => example !== undefined);
      return { ...createBodyInput([...path, name], name, shape, isRequired), owner, examples };
    });
}

function createBodyInput(path: JsonPath, name: string, shape: Shape, isRequired: boolean): Input {
  return createInput(path, { name, shape, isRequired, description: shape.keywords.description ?? '', examples: [] });
}

function createInput(
  path: JsonPath,
  { name, shape, isRequired, description, examples }: Omit<Argument, 'location'>,
): Input {
  return { path, name, words: splitWords(name), shape, isRequired, description, examples };
}
