/** The maximum total size of all files of a document. */
export const MAX_DOCUMENT_BYTES = 32 * 2 ** 20;
export const MAX_FILE_COUNT = 5000;
export const MAX_NESTING = 200;
/** Characters that YAML aliases or inlined references may add beyond a multiple of the source size. */
export const MAX_EXPANSION = 4_000_000;
/** The maximum number of subschemas that apply to a single value through `$ref`, `allOf` and similar keywords. */
export const MAX_SUBSCHEMA_COUNT = 100_000;
export const MAX_PATTERN_LENGTH = 10_000;
export const PATTERN_TIMEOUT_MS = 1000;
/** The maximum number of schema evaluations per validation. */
export const MAX_EVALUATION_COUNT = 10_000_000;
/** The maximum number of errors per validation, including errors of enclosing schemas. */
export const MAX_ERROR_COUNT = 500_000;
/** The maximum number of values per `generateValue` call, including rejected candidates. */
export const MAX_GENERATED_VALUE_COUNT = 10_000;
export const MAX_GENERATED_STRING_LENGTH = 100_000;
