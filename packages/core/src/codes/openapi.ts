export const OPENAPI_CODES = {
  title: 'OpenAPI documents and contracts',
  errors: {
    DOWNLOAD_FAILED: 'The request for a document did not return a 2xx status.',
    INVALID_BASELINE: '`contract-baseline.json` is malformed or has an unknown version.',
    INVALID_DOCUMENT: 'The file is not a valid OpenAPI or Swagger document.',
    NO_LINKED_DOCUMENT: 'The collection is not linked to an OpenAPI document, and the call names none.',
    READ_NOT_PERMITTED: 'The document or one of its references is at a location that may not be read.',
    UNKNOWN_OPERATION: 'The document has no operation with the given name.',
    UNRESOLVED_REFERENCE: 'The target of a `$ref` does not exist.',
    UNSUPPORTED_VERSION: 'A stored file has a format version that this release cannot read.',
  },
  warnings: {
    INVALID_DEFINITION: 'A definition in the document is invalid, and is ignored.',
    UNKNOWN_OPERATION: 'The request matches no operation of the document.',
    UNRESOLVED_REFERENCE: 'The target of a `$ref` does not exist. Other operations are unaffected.',
    UNSUPPORTED_KEYWORD: 'A schema keyword is not evaluated.',
  },
};
