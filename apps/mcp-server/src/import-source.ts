// The target of a lazy import. Importing the package's entry point lazily would put its re-exports in a chunk cycle.
export { importSource, isSourceUrl } from '@kennel/bruno-contract/schemas';
