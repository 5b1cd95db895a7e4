export const GENERATION_CODES = {
  title: 'Suite generation',
  errors: {
    CREDENTIALS_REJECTED: 'The server responded to the probe with 401 or 403.',
    GENERATED_SUITE: 'The collection is a generated suite, which is updated by generating it again and not by a sync.',
    INVALID_VALUES: '`values` is not a mapping, or has a name that the document does not have.',
    NO_USABLE_OPERATION: 'The document has no operation that a suite can safely call with success.',
    PROBE_CANCELLED: 'The probe was cancelled. It deleted what it had created, and wrote no file.',
    PROBE_FAILED: 'The server did not respond to the probe.',
    RATE_LIMITED: 'The server kept responding to the probe with 429.',
    UNKNOWN_SECURITY_SCHEME: 'No operation uses the selected security scheme.',
    UNKNOWN_TAG: 'No operation has the selected tag.',
  },
  warnings: {},
};
