import type { SharedModel } from '../model/index.ts';
import { normalizeTags } from '../rules/tags.ts';
import { toAuth } from './auth.ts';
import { readNonBlankText, readRichText, toHeaders, toPostResponseVariables, toVariables } from './entries.ts';
import type { YamlNode } from './node.ts';
import { HTTP_SCRIPTS, toScripts } from './scripts.ts';

export function toFolder(document: YamlNode): SharedModel {
  const info = document.get('info');
  const seq = info.get('seq').getNumberOrDefault(Number.NaN);
  const tags = normalizeTags(info.get('tags').raw);
  return {
    meta: {
      name: info.get('name').toText('Untitled Folder'),
      ...(Number.isFinite(seq) && { seq }),
      ...(tags.length > 0 && { tags }),
    },
    request: toDefaults(document.get('request')),
    docs: readNonBlankText(document.get('docs')),
  };
}

export function toRoot(document: YamlNode): SharedModel {
  const request = document.get('request');
  return {
    meta: null,
    request: request.raw ? toDefaults(request) : null,
    docs: readRichText(document.get('docs')) || null,
  };
}

function toDefaults(request: YamlNode): SharedModel['request'] {
  return {
    headers: toHeaders(request.get('headers')),
    auth: toAuth(request.get('auth')),
    vars: { req: toVariables(request.get('variables')), res: toPostResponseVariables(request.get('actions')) },
    ...toScripts(request.get('scripts'), HTTP_SCRIPTS),
  };
}
