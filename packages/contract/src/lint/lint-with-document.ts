import type { KennelError } from '@kennel/bruno-core';
import { type Collection, type Finding, type LintOptions, lintCollection } from '@kennel/bruno-format';
import { type DocumentOptions, loadCollectionDocument } from '../document/load-collection-document.ts';
import { createLintRules } from './rules.ts';

/**
 * Lints `collection` with the built-in rules and those of its document. A linked document that does not load is a
 * finding; a `spec` that does not load is an error.
 */
export async function lintWithDocument(
  collection: Collection,
  options: LintOptions & DocumentOptions = {},
): Promise<Finding[]> {
  const { environment, includesFile, rules = [] } = options;
  const findings: Finding[] = [];
  const documentRules = await loadCollectionDocument(collection, options).then(
    (document) => createLintRules(document, collection, environment),
    (error: KennelError) => {
      if (options.spec !== undefined || error.name !== 'KennelError') throw error;
      findings.push(createLoadFinding(collection, error));
      return [];
    },
  );
  return findings.concat(
    await lintCollection(collection, { environment, includesFile, rules: [...rules, ...documentRules] }),
  );
}

function createLoadFinding({ dialect }: Collection, { message }: KennelError): Finding {
  return {
    file: dialect === 'bru' ? 'bruno.json' : 'opencollection.yml',
    line: 1,
    column: 1,
    severity: 'warning',
    rule: 'unreadable-document',
    message: `The requests were not compared with the linked OpenAPI document. ${message}`,
    remedy: 'Correct the document or the link. Lint does not download a URL.',
  };
}
