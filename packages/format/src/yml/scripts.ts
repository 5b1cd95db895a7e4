import type { Scripts } from '../model/index.ts';
import type { YamlNode } from './node.ts';

const SCRIPT_TYPES: Record<string, string> = {
  req: 'before-request',
  res: 'after-response',
  tests: 'tests',
  beforeCallStart: 'grpc:before-call-start',
  beforeMessageSend: 'grpc:before-message-send',
  afterMessageReceive: 'grpc:after-message-receive',
  afterCallEnd: 'grpc:after-call-end',
};

export const HTTP_SCRIPTS = ['req', 'res'];
export const GRPC_SCRIPTS = ['beforeCallStart', 'beforeMessageSend', 'afterMessageReceive', 'afterCallEnd'];

/** If `list` has several scripts of one type, the last script with non-empty `code` takes precedence. */
export function findCode(list: YamlNode, name: string): YamlNode | undefined {
  const rows = Array.isArray(list.raw) ? list.listRows() : [];
  return rows.findLast((row) => row.get('type').raw === SCRIPT_TYPES[name] && row.get('code').raw)?.get('code');
}

export function toScripts(list: YamlNode, names: string[]): { script: Scripts; tests: string | null } {
  const getCode = (name: string): string | null => findCode(list, name)?.getValueOrDefault<string, null>(null) ?? null;
  return { script: Object.fromEntries(names.map((name) => [name, getCode(name)])), tests: getCode('tests') };
}
