// Translates the declaration in .dependency-cruiser.ts into dependency-cruiser rules.
import type { IConfiguration, IForbiddenRuleType } from 'dependency-cruiser';

interface PackageDeclaration {
  /** The directories under packages/ that this package may import. */
  imports?: string[];
  /** The directories under packages/ that this package may import with `import type` only. */
  typeImports?: string[];
  /** Additional `imports` for single directories directly under src/. */
  directoryImports?: Record<string, string[]>;
  /**
   * The directories and files directly under src/, lowest first. An entry may import only itself and lower entries, so
   * the entries of a nested array are independent of each other, and no entry may import an unlisted one.
   */
  layers?: (string | string[])[];
}

const WORKSPACE_PATH = '^(packages|apps|tools|@kennel)/';

const SHARED_RULES: IForbiddenRuleType[] = [
  { name: 'file-cycle', from: {}, to: { circular: true } },
  { name: 'directory-cycle', scope: 'folder', from: {}, to: { circular: true } },
  {
    name: 'relative-import-of-package',
    from: { path: '^([^/]+/[^/]+)/' },
    to: { dependencyTypes: ['local'], pathNot: '^$1/' },
  },
];

/** `packages` is keyed by directory, relative to the repository root. */
export function createLayerConfig(packages: Record<string, PackageDeclaration>): IConfiguration {
  const rules: IForbiddenRuleType[] = [
    ...SHARED_RULES,
    { name: 'undeclared-package', from: { pathNot: createPathPattern(Object.keys(packages)) }, to: {} },
    ...Object.entries(packages).flatMap(([directory, declaration]) => [
      ...createPackageRules(directory, declaration),
      ...createDirectoryRules(directory, declaration),
    ]),
  ];
  return {
    forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
    options: {
      includeOnly: WORKSPACE_PATH,
      exclude: 'node_modules',
      tsPreCompilationDeps: true,
      enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    },
  };
}

function createPackageRules(
  directory: string,
  { imports = [], typeImports = [], directoryImports = {} }: PackageDeclaration,
): IForbiddenRuleType[] {
  const exceptions = Object.entries(directoryImports).map(([name, names]) => ({
    path: `${directory}/src/${name}`,
    names,
  }));
  const from = {
    path: createPathPattern([directory]),
    pathNot: exceptions.map(({ path }) => createPathPattern([path])),
  };
  const createPackagePattern = (names: string[]) =>
    createPathPattern([directory, ...names.map((name) => `packages/${name}`)]);
  return [
    {
      name: 'upward-package-import',
      from,
      to: { pathNot: createPackagePattern(imports), dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'upward-package-import',
      from,
      to: { pathNot: createPackagePattern([...imports, ...typeImports]), dependencyTypes: ['type-only'] },
    },
    ...exceptions.map(({ path, names }) => ({
      name: 'upward-package-import',
      from: { path: createPathPattern([path]) },
      to: { pathNot: createPackagePattern([...imports, ...names]) },
    })),
  ];
}

function createDirectoryRules(directory: string, { layers = [] }: PackageDeclaration): IForbiddenRuleType[] {
  const createEntryPattern = (entries: string[]) =>
    createPathPattern(entries.map((entry) => `${directory}/src/${entry}`));
  return layers.flatMap((layer, index) =>
    [layer].flat().map((entry) => ({
      name: 'upward-directory-import',
      from: { path: createEntryPattern([entry]) },
      to: { path: `^${directory}/src/`, pathNot: createEntryPattern([entry, ...layers.slice(0, index).flat()]) },
    })),
  );
}

/** Returns a pattern that matches each of `paths` and everything below it. */
function createPathPattern(paths: string[]): string {
  return `^(${paths.map((path) => RegExp.escape(path)).join('|')})(/|$)`;
}
