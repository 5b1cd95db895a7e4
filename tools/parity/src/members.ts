import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const requireBrunoModule = (path: string) => require(`@usebruno/js/src/${path}`);

function listPropertyNames(object: object | null): string[] {
  if (!object || object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...listPropertyNames(Object.getPrototypeOf(object))];
}

function listPublicMembers(object: Record<string, unknown>, isInternal = (_name: string): boolean => false): string[] {
  return [...new Set(listPropertyNames(object))].filter((name) => !/^(_|constructor$)/.test(name) && !isInternal(name));
}

/** The members of Bruno's own script objects, keyed by the expression that evaluates to each object. */
export function listBrunoMembers(): Record<string, string[]> {
  const bru = new (requireBrunoModule('bru'))({});
  requireBrunoModule('utils/results').setupBruTestMethods(bru);
  const req = new (requireBrunoModule('bruno-request'))({ headers: { 'content-type': 'application/json' } });
  const res = new (requireBrunoModule('bruno-response'))({});
  // `bru` keeps its state in plain fields, and the runtimes add `runRequest`.
  const isState = (name: string): boolean => typeof bru[name] !== 'function';
  return {
    bru: [...listPublicMembers(bru, isState), 'runRequest'],
    'bru.runner': listPublicMembers(bru.runner),
    'bru.runner.iterationData': listPublicMembers(bru.runner.iterationData),
    'bru.utils': listPublicMembers(bru.utils),
    'bru.cookies': listPublicMembers(bru.cookies),
    jar: listPublicMembers(bru.cookies.jar()),
    req: listPublicMembers(req, (name) => ['req', 'historyLogger'].includes(name)),
    'req.headerList': listPublicMembers(req.headerList, (name) => name === 'idx'),
    res: listPublicMembers(res, (name) => ['res', 'length', 'name'].includes(name)),
    'res.headerList': listPublicMembers(res.headerList, (name) => name === 'idx'),
  };
}
