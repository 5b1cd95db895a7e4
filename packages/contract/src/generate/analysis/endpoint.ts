import type { Operation, ParameterLocation } from '@kennel/bruno-openapi';
import type { Shape } from './shape.ts';

/**
 * `action` is any other write to a resource. `unsafe` is a write with no target resource, or with a wider scope.
 * `unsupported` has no final 2xx response: it streams, redirects or switches protocols.
 */
export type Role = 'read' | 'create' | 'update' | 'action' | 'delete' | 'unsafe' | 'unsupported';

export type InputLocation = ParameterLocation | 'body';

/** A parameter, or a top-level body property. */
export interface Argument {
  location: InputLocation;
  name: string;
  shape: Shape;
  isRequired: boolean;
  description: string;
  examples: unknown[];
}

/** Consecutive arguments that together identify one resource, such as `{owner}/{repo}`. */
export interface KeyGroup {
  /** The path before the keys, with `{}` for each parameter. */
  collectionPath: string;
  /** The resource type inferred from the last segment of `collectionPath`. */
  noun: string;
  keys: Argument[];
}

/** Declares that the response value at `bodyPath` is the key of a resource in another collection. */
export interface KeyLink {
  collectionPath: string;
  keyIndex: number;
  /** The property names from the root of the response body. */
  bodyPath: string[];
}

export interface Route {
  keyGroups: KeyGroup[];
  /** Whether the operation addresses the resource of its last key group rather than a subresource. */
  isItem: boolean;
  /** The path without its last keys and without a trailing verb. */
  collectionPath: string;
  noun: string;
  /** The last literal segment, if it is only a verb such as `search` or `delete`. */
  verb?: string;
  /** The words of the last literal segment of the path. */
  lastWords: string[];
}

/** An operation and the properties inferred from its definition alone. */
export interface EndpointDefinition extends Route {
  operation: Operation;
  /** The parameters that are not keys. */
  parameters: Argument[];
  body?: { mediaType: string; shape: Shape; examples: unknown[] };
  /** The documented 2xx status codes. */
  successStatuses: number[];
  responseShape?: Shape;
  hasLocationHeader: boolean;
}

export interface Endpoint extends EndpointDefinition {
  role: Role;
  /** Whether the create request only associates an existing resource, referenced in its body, with the collection. */
  addsByReference: boolean;
  links: KeyLink[];
}

/** Whether a read returns its collection or item directly, rather than a search result or derived representation. */
export function isPlainRead({ operation: { method }, verb }: Endpoint): boolean {
  return verb === undefined ? method === 'GET' : ['get', 'list', 'read'].includes(verb);
}

export function requiresCredentials({ operation: { security } }: Endpoint): boolean {
  return security.length > 0 && security.every((requirement) => requirement.length > 0);
}
