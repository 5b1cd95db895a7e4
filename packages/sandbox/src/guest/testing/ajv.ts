import type { Ajv, AnySchema, Options } from 'ajv';
import { loadLibrary } from '../runtime/library-loader.ts';
import { memoize } from '../runtime/values.ts';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema';

const loadAjvClass = (): typeof Ajv => loadLibrary('ajv');

function addFormats(ajv: Ajv): Ajv {
  return loadLibrary<(ajv: Ajv) => Ajv>('ajv-formats')(ajv);
}

/** The `schemas` snapshot contains this instance with its meta-schema compiled. */
export const getSharedAjv = memoize(() => addFormats(new (loadAjvClass())({ allErrors: true })));

/**
 * Patches Ajv to validate draft-07 schemas with the shared instance, which saves each new instance from compiling the
 * meta-schema. An invalid schema falls back to the original method, so its error message is unchanged.
 */
export const getPatchedAjvClass = memoize(() => {
  const AjvClass = loadAjvClass();
  const { validateSchema } = AjvClass.prototype;
  AjvClass.prototype.validateSchema = function (this: Ajv, schema: AnySchema, throwOrLog?: boolean) {
    const version = Object(schema).$schema ?? this.opts.defaultMeta ?? DRAFT_07;
    const valid = this.opts.meta === true && isDraft07(version) && validateSchema.call(getSharedAjv(), schema) === true;
    return valid || validateSchema.call(this, schema, throwOrLog);
  };
  return AjvClass;
});

export function isDraft07(version: unknown): boolean {
  return version === DRAFT_07 || version === `${DRAFT_07}#`;
}

export function getAjvInstance(options: Options | undefined): Ajv {
  return options ? addFormats(new (getPatchedAjvClass())({ allErrors: true, ...options })) : getSharedAjv();
}
