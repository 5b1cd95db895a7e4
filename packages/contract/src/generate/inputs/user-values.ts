import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { load, YAMLException } from 'js-yaml';
import type { Endpoint } from '../analysis/endpoint.ts';
import type { Shape } from '../analysis/shape.ts';
import { isRecord } from '../steps/json-path.ts';

/** Values by the name of a property or a parameter, or objects of such values by operation id or `METHOD /path`. */
export type SuiteValues = Record<string, unknown>;

const MAX_NAME_DEPTH = 4;

/** Parses the YAML or JSON `text` of the file `file`. */
export function parseSuiteValues(text: string, file: string): SuiteValues {
  try {
    const values = load(text);
    if (isRecord(values)) return values;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = { file, line: (error.mark?.line ?? 0) + 1, column: (error.mark?.column ?? 0) + 1 };
    throw new KennelError('INVALID_VALUES', `${file} is not valid YAML or JSON: ${error.reason}.`, { place });
  }
  throw new KennelError('INVALID_VALUES', `${file} must contain a mapping of names to values.`);
}

/** User-supplied input values that the document does not specify. */
export class UserValues {
  readonly #byName = new Map<string, unknown>();
  readonly #byOperation = new Map<string, Map<string, unknown>>();

  constructor(values: SuiteValues, endpoints: Endpoint[]) {
    const endpointsByName = new Map(
      endpoints.flatMap((endpoint) =>
        [endpoint.operation.key, endpoint.operation.operationId ?? ''].map((name) => [name, endpoint] as const),
      ),
    );
    for (const [name, value] of Object.entries(values)) {
      const endpoint = endpointsByName.get(name);
      if (!endpoint || !isRecord(value)) {
        this.#byName.set(name, value);
        continue;
      }
      // A body may accept properties that its schema does not declare.
      if (!endpoint.body) assertKnownNames(Object.keys(value), listArgumentNames([endpoint]), `a parameter of ${name}`);
      this.#byOperation.set(endpoint.operation.key, new Map(Object.entries(value)));
    }
    if (this.#byName.size === 0) return;
    const expected = 'a property, a parameter, or an operation with a mapping of values';
    assertKnownNames([...this.#byName.keys()], listArgumentNames(endpoints), expected, endpointsByName.keys());
  }

  /** The values for one operation. Each is sent, even if the document makes it optional or does not declare it. */
  getOperationValues({ operation }: Endpoint): ReadonlyMap<string, unknown> {
    return this.#byOperation.get(operation.key) ?? new Map();
  }

  get(endpoint: Endpoint, name: string): unknown {
    return this.getOperationValues(endpoint).get(name) ?? this.#byName.get(name);
  }
}

function assertKnownNames(names: string[], known: Set<string>, expected: string, others: Iterable<string> = []): void {
  const unknownName = names.find((name) => !known.has(name));
  if (unknownName === undefined) return;
  throw new KennelError('INVALID_VALUES', `values has "${unknownName}", which is not ${expected}.`, {
    candidates: findNearestNames(unknownName, [...known, ...others]),
  });
}

function listArgumentNames(endpoints: Endpoint[]): Set<string> {
  const names = new Set(endpoints.flatMap(({ operation }) => operation.parameters.map(({ name }) => name)));
  const visited = new Set<Shape>();
  function visitShape(shape: Shape, depth: number): void {
    if (visited.has(shape) || depth > MAX_NAME_DEPTH) return;
    visited.add(shape);
    if (shape.type === 'array') visitShape(shape.items, depth);
    for (const [name, property] of shape.properties) {
      names.add(name);
      visitShape(property, depth + 1);
    }
  }
  for (const { body } of endpoints) if (body) visitShape(body.shape, 0);
  return names;
}
