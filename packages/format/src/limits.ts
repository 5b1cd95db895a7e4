export const MAX_FILE_BYTES = 32 * 1024 * 1024;
/** The maximum depth of folders, and of YAML mappings and sequences. */
export const MAX_NESTING = 200;
export const MAX_FILES = 100_000;
