import type { Inherited, LintRule, RequestFile } from '@kennel/bruno-format';
import type { OpenApiDocument, Operation } from '@kennel/bruno-openapi';

export type Diagnostic = ReturnType<NonNullable<LintRule['request']>> extends Iterable<infer Item> ? Item : never;

/** A request and the OpenAPI operation that it matches. */
export interface MatchedRequest {
  document: OpenApiDocument;
  operation: Operation;
  file: RequestFile;
  /** Undefined if the settings file of an ancestor folder fails to parse. */
  inherited: Inherited | undefined;
}

export const URL_PATH = ['request', 'url'];

/** A pre-request script can add headers and replace the body. */
export function mayBeModified({ inherited }: MatchedRequest): boolean {
  return inherited === undefined || inherited.scripts['pre-request'].length > 0;
}
