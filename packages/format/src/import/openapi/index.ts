export { type ConvertedDocument, convertDocument } from './convert-document.ts';
export { type ConvertedOperation, type ConvertOptions, convertOperation } from './convert-operation.ts';
export { convertOperations } from './convert-operations.ts';
export { loadOpenApiLink, type OpenApiLink } from './link.ts';
export { createLinkEntry, planLinkEntry } from './record-link.ts';
export { type OperationValues, sampleOperation } from './sample-operation.ts';
export { type CredentialField, convertSecurity, type GetCredentialName } from './security.ts';
export { formatSnapshot, SNAPSHOT_FILE } from './snapshot.ts';
export { createVariableReference } from './templates.ts';
