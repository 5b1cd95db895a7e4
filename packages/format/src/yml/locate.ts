import type { ModelPath } from '../source/reader.ts';
import { listPostResponseActions } from './entries.ts';
import type { YamlNode } from './node.ts';
import { getItemType } from './request.ts';
import { findCode } from './scripts.ts';

/** Maps a path in the model to a path in the YAML document. */
export type PathMap = (document: YamlNode, path: ModelPath) => ModelPath | undefined;

const INFO_FIELDS: unknown[] = ['name', 'type', 'seq', 'tags', 'description'];

export const mapRequestPath: PathMap = (document, path) => {
  const [part, ...rest] = path;
  if (INFO_FIELDS.includes(part)) return ['info', ...path];
  if (part !== 'request') return path;
  return mapDetailsPath(document.get(getItemType(document).toText()), document.get('runtime'), rest);
};

export const mapSharedPath: PathMap = (document, path) => {
  const [part, ...rest] = path;
  if (part === 'meta') return ['info', ...rest];
  return part === 'request' ? mapDetailsPath(document.get('request'), document.get('request'), rest) : path;
};

function mapDetailsPath(section: YamlNode, runtime: YamlNode, path: ModelPath): ModelPath | undefined {
  const [part, segment, ...rest] = path;
  const toSectionPath = (...segments: ModelPath): ModelPath => [...section.path, ...segments];
  switch (part) {
    case 'docs':
      return path;
    case 'tests':
    case 'script':
      return findCode(runtime.get('scripts'), String(segment ?? part))?.path;
    case 'vars':
      if (segment === 'req') return [...runtime.path, 'variables', ...rest];
      return listPostResponseActions(runtime.get('actions'))[Number(rest[0] ?? 0)]?.path;
    case 'assertions':
      return [...runtime.path, ...path.map((key) => (key === 'name' ? 'expression' : key))];
    case 'headers':
      return toSectionPath(section.path[0] === 'grpc' ? 'metadata' : part, ...path.slice(1));
    case 'protoPath':
      return toSectionPath('protoFilePath');
    case 'auth':
      return segment === 'mode' && section.get(part).has('type')
        ? toSectionPath(part, 'type')
        : toSectionPath(part, ...rest);
    case 'body':
      if (segment === 'grpc' || segment === 'ws') return toSectionPath('message', ...rest);
      if (segment === undefined || segment === 'graphql') return toSectionPath(part, ...rest);
      return toSectionPath(part, segment === 'mode' ? 'type' : 'data', ...rest);
    default:
      return toSectionPath(...path);
  }
}
