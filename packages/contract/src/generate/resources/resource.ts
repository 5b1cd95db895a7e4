import type { Endpoint } from '../analysis/endpoint.ts';
import type { Shape } from '../analysis/shape.ts';
import type { Capture, Step } from '../steps/step.ts';
import { NumberTemplate } from '../steps/template.ts';

/** A resource field that later requests can reference. */
export interface Field extends Capture {
  /** The normalized property names within the resource, joined with dots. */
  name: string;
  /** The path in the response body. Empty if the value has another source. */
  bodyPath: string;
  /** Undefined for a value from a `Location` header. */
  type: 'string' | 'number' | undefined;
  value: unknown;
  /** Whether the value cannot collide with a value of any pre-existing resource. */
  isUnique: boolean;
  /** The step that captures the value. */
  step: Step;
}

export interface Resource {
  /** The resource name, unique within the suite. */
  name: string;
  /** Whether the suite created the resource. Only owned resources may be modified. */
  isOwned: boolean;
  /** The step that created or discovered the resource, and its endpoint. */
  origin: Step;
  producer: Endpoint;
  /** The resource's type names: the noun of the producer's path, then the nouns of its schema. */
  nouns: string[];
  /** The resources in the producer's path, and their parents. */
  parents: Resource[];
  /** The resources in the producer's body. */
  references: Resource[];
  /** Whether the resource is only an association between other resources, such as a membership. */
  isAssociation: boolean;
  fields: Field[];
  /** The fields that a server has accepted as its keys, by collection path. */
  provenKeys: Map<string, Field[]>;
  /** The body of the most recent write to the resource. */
  state: unknown;
}

/** Returns the template for `field` as a value of `shape`. */
export function createFieldTemplate({ variable, type }: Field, shape: Shape): string | NumberTemplate {
  const isNumber = shape.type ? shape.isNumeric : type === 'number';
  return isNumber ? new NumberTemplate(`{{${variable}}}`) : `{{${variable}}}`;
}

export function isAssignable({ type, name }: Field, shape: Shape): boolean {
  if (!type || !shape.type) return true;
  if (shape.isNumeric) return type === 'number';
  return shape.type === 'string' && (type === 'string' || /(id|number|index)$/.test(name));
}
