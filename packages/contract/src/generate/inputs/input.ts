import type { EndpointCatalog } from '../analysis/catalog.ts';
import type { Endpoint } from '../analysis/endpoint.ts';
import type { Shape } from '../analysis/shape.ts';
import type { ResourcePool } from '../resources/pool.ts';
import type { Resource } from '../resources/resource.ts';
import type { JsonPath } from '../steps/json-path.ts';
import type { UserValues } from './user-values.ts';

/** A parameter or a body property, at any depth, for which a value is generated. */
export interface Input {
  /** The path of the input in `RequestValues`. */
  path: JsonPath;
  name: string;
  /** The words of `name`. */
  words: string[];
  shape: Shape;
  isRequired: boolean;
  description: string;
  examples: unknown[];
  /** The shape of the parent object. */
  owner?: Shape;
}

/** The sources of the input values of a suite. */
export interface ValueSources {
  catalog: EndpointCatalog;
  pool: ResourcePool;
  userValues: UserValues;
  seed: number;
  /** Whether a live server validates each value, so that unverified candidates can be tried. */
  isLive: boolean;
}

/** The context and value sources for generating the inputs of one request. */
export interface InputContext extends ValueSources {
  endpoint: Endpoint;
  /** The resources in the path, outermost first. */
  resources: Resource[];
  /** Namespace that makes random values unique to this request. */
  scope: string;
}

export function getTarget({ endpoint, resources }: InputContext): Resource | undefined {
  return endpoint.role === 'create' ? undefined : resources.at(-1);
}

export function getRandomScope({ scope, seed }: InputContext, { path }: Input): string {
  return `${seed} ${scope} ${path.join('/')}`;
}

/** The shape of the input's value, or of its items. */
export function getItemShape({ shape }: Input): Shape {
  return shape.type === 'array' ? shape.items : shape;
}
