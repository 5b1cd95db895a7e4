import { unescape as decodePercent } from 'node:querystring';
import type { Param, RequestModel } from '@kennel/bruno-format';
import { enterField, type GetHint, type MergeContext, mapVersions, type Versions } from './context.ts';
import { mergePath } from './path.ts';
import { mergeQuery } from './query.ts';
import { mergeRows } from './rows.ts';
import { isEquivalent } from './values.ts';

export interface MergedUrl {
  url: string;
  params: Param[] | undefined;
  /** The previous name of each renamed path parameter or variable, by its new name. */
  previousNames: Map<string, string>;
}

/** Merges the URL and the parameter table together, because Bruno sends the URL and the table repeats its query. */
export function mergeUrl(versions: Versions<RequestModel>, context: MergeContext, getHint?: GetHint): MergedUrl {
  const parts = mapVersions(versions, ({ request }) => splitUrl(String(request.url ?? '')));
  const paths = mapVersions(parts, (part) => part.path);
  const { path, previousNames } = mergePath(paths, enterField(context, 'path'));

  const pathRows = mapVersions(versions, (model) => listRows(model, 'path'));
  const isPathKept = path === paths.current && paths.base !== paths.next;
  const mergedPathRows = isPathKept
    ? pathRows.current
    : mergeRows(pathRows, {
        ...enterField(context, 'path'),
        getHint: (name) => ({ previousName: previousNames.get(name), requirement: 'required' }),
      });

  // If `encodeUrl` is set, Bruno percent-encodes the stored URL before sending it.
  const decode = versions.current.settings?.encodeUrl ? decodePercent : String;
  const { base, next } = mapVersions(versions, (model) =>
    listRows(model, 'query').map((row) => ({ ...row, name: decode(row.name), value: decode(String(row.value)) })),
  );
  const current = listRows(versions.current, 'query');
  const { query, rows } = mergeQuery({ base, current, next }, parts.current.query, {
    ...enterField(context, 'query'),
    getHint,
  });
  const isSameTable = rows === current && isEquivalent(mergedPathRows, pathRows.current);
  return {
    url: path + query + parts.current.fragment,
    params: isSameTable ? versions.current.request.params : [...rows, ...mergedPathRows],
    previousNames,
  };
}

function listRows({ request }: RequestModel, type: Param['type']): Param[] {
  return request.params?.filter((row) => (row.type === 'path') === (type === 'path')) ?? [];
}

function splitUrl(url: string) {
  const [, path = '', query = '', fragment = ''] = /^((?:\{\{\?|[^?#])*)([^#]*)(.*)$/s.exec(url) ?? [];
  return { path, query, fragment };
}
