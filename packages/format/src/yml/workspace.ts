import type { Workspace } from '../model/collection.ts';
import type { YamlNode } from './node.ts';

/**
 * Collection paths are not resolved. The legacy `workspace.yml` format has `name` at the top level instead of under
 * `info`.
 */
export function toWorkspace(document: YamlNode): Pick<Workspace, 'name' | 'collections'> {
  const rows = document.get('collections').listElements();
  return {
    name: document.get('info').get('name').toText(document.get('name').toText()),
    collections: rows
      .map((row) => ({ name: row.get('name').toText(), path: row.get('path').toText() }))
      .filter(({ path }) => path),
  };
}
