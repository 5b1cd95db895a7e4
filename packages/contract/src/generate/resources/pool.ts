import type { Endpoint } from '../analysis/endpoint.ts';
import { hasCommonNoun, normalizeName } from '../analysis/names.ts';
import type { Outcome } from '../steps/executor.ts';
import { getPathValue, type Scalar } from '../steps/json-path.ts';
import { requiresCreatedStatus, type Step } from '../steps/step.ts';
import { listCapturedVariables } from '../steps/template.ts';
import { findEntityPath, findFirstEntityPath, findListPath } from './entity.ts';
import { listIdentifiers } from './field-ranking.ts';
import {
  createSentField,
  type FieldSource,
  readLocationField,
  readRequestFields,
  readResponseFields,
} from './fields.ts';
import { MatchIndex } from './matching.ts';
import { getSchemaNoun } from './nouns.ts';
import type { Field, Resource } from './resource.ts';

/** The resources created or discovered by the steps executed so far. */
export class ResourcePool {
  /** In order of creation. */
  readonly owned: Resource[] = [];
  readonly existing: Resource[] = [];
  readonly matchIndex = new MatchIndex();
  readonly #variables = new Map<string, { field: Field; resource: Resource }>();
  readonly #names = new Set<string>();
  /** The ids in list responses, by type. A create request that returns a listed id did not create a resource. */
  readonly #listedIds = new Map<string, Set<unknown>>();

  get all(): Resource[] {
    return [...this.owned, ...this.existing];
  }

  getField(variable: string): Field | undefined {
    return this.#variables.get(variable)?.field;
  }

  /** Lists the resources whose fields `value` uses. */
  listReferencedResources(value: unknown): Resource[] {
    return [
      ...new Set(listCapturedVariables(value ?? null).flatMap((name) => this.#variables.get(name)?.resource ?? [])),
    ];
  }

  /** Adds the resource that a successful creation yields. `parents` are the resources in its path. */
  addCreatedResource(step: Step, outcome: Outcome, parents: Resource[]): Resource | undefined {
    const { endpoint, values } = step;
    const isList = Array.isArray(outcome.body);
    // A list with more items may be the whole collection rather than the created resource.
    if (Array.isArray(outcome.body) && outcome.body.length !== 1) return undefined;
    const entityPath = isList ? [0] : findEntityPath(outcome.body, endpoint.noun);
    const id = getPathValue(outcome.body, [...entityPath, 'id']);
    if (requiresCreatedStatus(endpoint) && outcome.status !== 201) return undefined;

    const schemaName = endpoint.responseShape?.getDescendant(entityPath)?.name;
    const nouns = [endpoint.noun, ...(schemaName ? [getSchemaNoun(schemaName)] : [])];
    const source = this.#createSource('created', step);
    const keys = (endpoint.isItem && endpoint.keyGroups.at(-1)?.keys) || [];
    const keyValues = keys.map(({ location, name }) => getPathValue(values, [location, name]) as Scalar);
    const fields = [
      ...keys.flatMap(({ name }, index) => createSentField(source, name, keyValues[index] as Scalar)),
      ...readResponseFields(source, outcome.body, entityPath).filter(({ bodyPath }) => bodyPath !== ''),
      ...readLocationField(source, outcome),
      ...readRequestFields(source),
    ];
    const isAssociation =
      isList ||
      endpoint.addsByReference ||
      this.listReferencedResources(keyValues).length > 0 ||
      (!fields.some(({ isUnique }) => isUnique) &&
        this.listReferencedResources(values.body).some((other) => hasCommonNoun(other.nouns, nouns)));
    if (!isAssociation && this.#listedIds.get(endpoint.collectionPath)?.has(id)) return undefined;
    const allParents = [...parents, ...this.listReferencedResources(keyValues)];
    return this.#addResource(source, fields, {
      isOwned: true,
      nouns,
      parents: allParents,
      isAssociation,
      state: values.body,
    });
  }

  /** Adds the first resource in the response to a read. */
  addExistingResource(step: Step, body: unknown, parents: Resource[]): void {
    const { noun, isItem, responseShape } = step.endpoint;
    if (isItem && !findListPath(body, noun)) return;
    const entityPath = findFirstEntityPath(body, noun, responseShape);
    if (typeof body !== 'object' || getPathValue(body, entityPath) === undefined) return;
    const schemaName = responseShape?.getDescendant(entityPath)?.name;
    const nouns = [noun, ...(schemaName ? [getSchemaNoun(schemaName)] : [])];
    const source = this.#createSource('existing', step);
    const fields = readResponseFields(source, body, entityPath);
    this.#addResource(source, fields, { isOwned: false, nouns, parents, isAssociation: false, state: undefined });
  }

  /** Removes `resource` from the pool and releases its name. */
  removeResource(resource: Resource): void {
    this.owned.splice(this.owned.indexOf(resource), 1);
    this.matchIndex.removeResource(resource);
    this.#names.delete(`created.${resource.name}`);
    for (const { variable } of resource.fields) this.#variables.delete(variable);
  }

  /** Updates the non-key fields of `resource`, such as a version or hash, from the update response `body`. */
  refreshFields(resource: Resource, step: Step, body: unknown): void {
    const keys = new Set([...resource.provenKeys.values(), listIdentifiers(resource).slice(0, 1)].flat());
    const source = { prefix: `created.${resource.name}`, step };
    const current = readResponseFields(source, body, findEntityPath(body, step.endpoint.noun));
    resource.fields = resource.fields.map((field) => {
      const replacement = !keys.has(field) && current.find(({ variable }) => variable === field.variable);
      return replacement ? { ...replacement, bodyPath: field.bodyPath } : field;
    });
    for (const field of resource.fields) this.#variables.set(field.variable, { field, resource });
  }

  /** Records the resource ids in a list response. */
  recordListedIds({ collectionPath, noun }: Endpoint, body: unknown): void {
    const listPath = findListPath(body, noun);
    const ids = this.#listedIds.getOrInsertComputed(collectionPath, () => new Set());
    for (const item of listPath ? (getPathValue(body, listPath) as unknown[]) : [])
      ids.add(getPathValue(item, ['id']) ?? null);
  }

  #createSource(origin: 'created' | 'existing', step: Step): FieldSource {
    const name = `${origin}.${normalizeName(step.endpoint.noun).replaceAll(/\W/g, '') || 'item'}`;
    let prefix = name;
    for (let count = 2; this.#names.has(prefix); count++) prefix = `${name}-${count}`;
    return { prefix, step };
  }

  #addResource(
    { prefix, step }: FieldSource,
    fields: Field[],
    details: Omit<Resource, 'name' | 'references' | 'origin' | 'producer' | 'fields' | 'provenKeys'>,
  ): Resource {
    const resource: Resource = {
      ...details,
      name: prefix.slice(prefix.indexOf('.') + 1),
      origin: step,
      references: this.listReferencedResources(step.values.body),
      producer: step.endpoint,
      provenKeys: new Map(),
      parents: [...new Set(details.parents.flatMap((parent) => [...parent.parents, parent]))],
      fields: Array.from(Map.groupBy(fields, ({ name }) => name).values(), ([first]) => first as Field),
    };
    this.#names.add(prefix);
    this.matchIndex.addResource(resource);
    for (const field of resource.fields) this.#variables.set(field.variable, { field, resource });
    (resource.isOwned ? this.owned : this.existing).push(resource);
    return resource;
  }
}
