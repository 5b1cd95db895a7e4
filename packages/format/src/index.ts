export * from './author/index.ts';
export { readEnvironmentFile } from './collection/environments.ts';
export { createFileCache, type FileCache } from './collection/file-cache.ts';
export { type FoundCollection, findCollections } from './collection/find-collections.ts';
export { findCollectionRoot, findWorkspaceRoot } from './collection/find-root.ts';
export { getParentPath, isInFolder } from './collection/layout.ts';
export { openCollection } from './collection/open-collection.ts';
export { openWorkspace } from './collection/open-workspace.ts';
export { findOpenApiLocations, type OpenApiLocations } from './collection/openapi-locations.ts';
export { getFileStats } from './collection/read-file.ts';
export { resolveFolder } from './collection/resolve-folder.ts';
export { resolveRequest } from './collection/resolve-request.ts';
export { createEmptyCollection, createVariablesOnlyCollection } from './collection/synthetic-collections.ts';
export * from './fields/index.ts';
export * from './import/index.ts';
export {
  createSettableVariablePredicate,
  type Finding,
  type FindingGroup,
  groupFindings,
  type LintOptions,
  type LintRule,
  lintCollection,
  lintEdit,
  lintFile,
  listLintRuleNames,
  loadVariableFlow,
  SEVERITIES,
  type Severity,
  type VariableFlow,
} from './lint/index.ts';
export type * from './model/collection.ts';
export type * from './model/index.ts';
export { resolveRealPath } from './paths.ts';
export * from './refactor/index.ts';
export { type AssertionOperator, isUnaryOperator, parseAssertion } from './rules/assertions.ts';
export {
  isCredentialName,
  isOpaqueValue,
  isPlainUrl,
  isSecretEnvVariable,
  isSettingKeyword,
  MASK,
  maskUrlCredentials,
} from './rules/credentials.ts';
export {
  type EnvironmentVariables,
  environmentVariables,
  type ResolvedEnvironment,
  resolveEnvironment,
} from './rules/environment.ts';
export { type Inherited, type InheritedScript, inherit, type NameAndValue, type ScriptPhase } from './rules/inherit.ts';
export { REQUEST_KINDS, type RequestKind } from './rules/kinds.ts';
export { findUrlCredentials } from './rules/literals.ts';
export { VARIABLE_SCOPES, type VariableScope } from './rules/scopes.ts';
export { searchRequests } from './search/index.ts';
export { locateJsonError, parseExactJson } from './source/json-text.ts';
export { SECRET_REFERENCE_FIELDS } from './source/secret-providers.ts';
export {
  findUsages,
  TEXT_FIELD_NAMES,
  type Usage,
  type UsageQuery,
  type UsageReport,
  type UsageRole,
} from './usages/index.ts';
