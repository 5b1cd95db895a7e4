export { findSchemaOperation } from './find-operation.ts';
export { importSource } from './import-source.ts';
export { isSourceUrl, loadApiSchema } from './load-schema.ts';
export type { ApiSchema, SchemaOperation, SchemaOperationDescription, SchemaOptions } from './model.ts';
