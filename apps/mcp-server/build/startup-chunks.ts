import { build, type CodeSplittingGroup, type OutputChunk, type RolldownOptions } from 'rolldown';

/**
 * Each lazy import splits its shared modules into additional chunks, and each chunk adds file loading time. Groups the
 * modules of `entryFiles[0]` by the other `entryFiles` that also load them, ignoring all other lazy imports. A trial
 * build determines those modules, because they are known only after tree shaking.
 */
export async function createStartupGroups(
  config: RolldownOptions,
  entryFiles: string[],
): Promise<CodeSplittingGroup[]> {
  const { output } = await build({ ...config, output: { format: 'cjs' }, write: false });
  const chunks = output.filter((file) => file.type === 'chunk');
  const entryIndexes = new Map<string, number[]>();
  for (const [index, entryFile] of entryFiles.entries()) {
    const moduleIds = listLoadedChunks(chunks, entryFile).flatMap((chunk) => chunk.moduleIds);
    for (const moduleId of moduleIds) entryIndexes.getOrInsert(moduleId, []).push(index);
  }
  const name = (moduleId: string): string | undefined => {
    const indexes = entryIndexes.get(moduleId);
    return indexes?.[0] === 0 ? `startup-${indexes.join('')}` : undefined;
  };
  return [{ name, debugName: 'startup', includeDependenciesRecursively: false }];
}

/** Returns the chunk that contains `entryFile`, and all chunks that it imports statically. */
function listLoadedChunks(chunks: OutputChunk[], entryFile: string): OutputChunk[] {
  const loaded = new Set(chunks.filter(({ moduleIds }) => moduleIds.includes(entryFile)));
  if (loaded.size === 0) throw new Error(`The startup entry ${entryFile} is in no chunk.`);
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded];
}
