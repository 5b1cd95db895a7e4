import type { Direction, Schema } from '../model.ts';

export interface PropertyContext {
  name: string;
  /** The property's JSON pointer in the generated value. */
  pointer: string;
  schema: Schema;
  required: boolean;
}

export interface GenerateOptions {
  /** Whether the value is for a request or a response. Default: `request`. */
  direction?: Direction;
  /** The optional properties to include: none, all, or those that a predicate accepts. Default: `required`. */
  properties?: 'required' | 'all' | ((property: PropertyContext) => boolean);
  /** The seed for generated strings. If undefined, a string's value is its property name. */
  seed?: number | string;
  /** The name of the root value, such as the parameter name. */
  name?: string;
  /**
   * Candidates that take precedence over the schema's examples. `false` also disables the schema's examples and
   * defaults.
   */
  examples?: unknown[] | false;
  /**
   * Called for each declared property of each generated object, with `value` undefined if the property was omitted.
   * A result other than undefined becomes the property's value and is not validated.
   */
  override?: (property: PropertyContext & { value: unknown }) => unknown;
}
