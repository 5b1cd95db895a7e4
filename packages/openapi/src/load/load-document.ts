import { hash } from 'node:crypto';
import { resolve } from 'node:path';
import { appendLocation, createDocumentError, type ReportWarning } from '../errors.ts';
import { appendPointer, asObject, asString, getChild, splitPointer } from '../json.ts';
import type { DocumentLocation, DocumentWarning, OpenApiDocument } from '../model.ts';
import { findPointer } from '../node-pointers.ts';
import { readApi } from '../operations/read-api.ts';
import { type Bundle, bundleDocument } from './bundle.ts';
import { createReader, isUrl, type Reader } from './reader.ts';
import type { Origin, SourceFile } from './source-file.ts';
import { SourceSet } from './source-set.ts';
import { checkSubschemaCounts } from './subschema-count.ts';

export interface LoadOptions {
  /** Reads the root file and every referenced file. The default reader rejects all locations. */
  read?: Reader;
  /** The content of the root file, if the caller has already read it. */
  text?: string;
}

/**
 * Loads a Swagger 2 or OpenAPI 3.0 to 3.2 document from `location`, a path or an HTTP(S) URL.
 *
 * @example
 * const document = await loadDocument('api/openapi.yaml', { read: createReader({ directories: ['api'] }) });
 */
export async function loadDocument(location: string, options: LoadOptions = {}): Promise<OpenApiDocument> {
  const sources = new SourceSet(options.read ?? createReader({}));
  const root = await sources.loadFile(isUrl(location) ? location : resolve(location), options.text);
  const specificationVersion = readSpecificationVersion(root);
  const isSwagger = specificationVersion.startsWith('2');
  let bundle = await bundleDocument(root, sources, isSwagger);
  if (isSwagger) bundle = (await import('./upgrade.ts')).upgradeBundle(bundle, root);

  const { content } = bundle;
  const findOrigin = (pointer: string) => resolveOrigin(bundle, root, pointer);
  const locate = (target: string | object) =>
    locateOrigin(findOrigin(typeof target === 'string' ? target : findPointer(content, target)));
  checkSubschemaCounts({ content, locate });

  const reportWarning: ReportWarning = (code, message, pointer) =>
    bundle.warnings.push({ code, message, origin: findOrigin(pointer) });
  const { title, version, description } = asObject(content.info);
  let warnings: DocumentWarning[] | undefined;
  return {
    location: root.location,
    specificationVersion,
    info: { title: asString(title) ?? '', version: asString(version) ?? '', description: asString(description) },
    content,
    ...readApi({ content, reportWarning, documentUrl: isUrl(location) ? location : undefined }),
    locate,
    get hash() {
      return hash('md5', JSON.stringify(root.root));
    },
    get warnings() {
      warnings ??= locateWarnings(bundle);
      return warnings;
    },
  };
}

function readSpecificationVersion(root: SourceFile): string {
  const { openapi, swagger } = asObject(root.root);
  const version = asString(openapi ?? swagger) ?? '';
  if (openapi === undefined ? /^2(\.0)?$/.test(version) : /^3(\.[0-2](\.|$)|$)/.test(version)) return version;
  const message = 'Expected "swagger" with version 2.0, or "openapi" with a version from 3.0 to 3.2';
  throw createDocumentError(
    'INVALID_DOCUMENT',
    message,
    root.locatePointer(openapi === undefined ? '/swagger' : '/openapi'),
  );
}

/** Returns the origin of the deepest node on `pointer` with a recorded origin, extended by the remaining keys. */
function resolveOrigin({ content, origins }: Bundle, root: SourceFile, pointer: string): Origin {
  let origin: Origin = { file: root, pointer: '' };
  let node: unknown = content;
  for (const key of splitPointer(pointer)) {
    node = getChild(node, key);
    origin = origins.get(node as object) ?? { file: origin.file, pointer: appendPointer(origin.pointer, key) };
  }
  return origin;
}

const locateOrigin = ({ file, pointer }: Origin): DocumentLocation => file.locatePointer(pointer);

/** A definition that several operations share is reported once. */
function locateWarnings({ warnings }: Bundle): DocumentWarning[] {
  const located = warnings.map(({ code, message, origin }): [string, DocumentWarning] => {
    const place = locateOrigin(origin);
    return [`${place.file}#${place.pointer} ${message}`, { code, message: appendLocation(message, place), place }];
  });
  return [...new Map(located).values()];
}
