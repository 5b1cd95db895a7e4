import type { DialectReaders, Reader } from '../source/reader.ts';
import { toConfig } from './config.ts';
import { parseDocument } from './document.ts';
import { toEnvironment } from './environment.ts';
import { mapRequestPath, mapSharedPath, type PathMap } from './locate.ts';
import type { YamlNode } from './node.ts';
import { createYamlLocator } from './positions.ts';
import { toItem } from './request.ts';
import { toFolder, toRoot } from './shared.ts';
import { toWorkspace } from './workspace.ts';

export const readers: DialectReaders = {
  extensions: ['.yml', '.yaml'],
  rootName: 'opencollection',
  config: createReader(toConfig),
  root: createReader(toRoot, mapSharedPath),
  folder: createReader(toFolder, mapSharedPath),
  item: createReader(toItem, mapRequestPath),
  environment: createReader(toEnvironment),
};

export const workspaceReader = createReader(toWorkspace);

function createReader<Model>(
  toModel: (document: YamlNode) => Model,
  mapPath: PathMap = (_, path) => path,
): Reader<Model> {
  return {
    read: (text) => toModel(parseDocument(text)),
    createLocator(text) {
      const [document, findOffset] = [parseDocument(text), createYamlLocator(text)];
      return (modelPath) => {
        const path = mapPath(document, modelPath);
        return path && findOffset(path);
      };
    },
  };
}
