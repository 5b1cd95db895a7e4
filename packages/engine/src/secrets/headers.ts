import { isCredentialName } from '@kennel/bruno-format';
import { maskCredential, maskText, registerCredential, registerCredentials } from './credentials.ts';
import type { Masker } from './masker.ts';

type Headers = Record<string, string | string[]>;

/** No credential, or an unresolved template, which is the likely cause of a failure. */
const MISSING_CREDENTIAL = /^(Bearer|(\w+\s*)?\{\{[^}]*\}\})?$/;

/** Adds the credentials in `headers` to `masker`, so that it also finds them where a server echoes them. */
export function registerHeaders(masker: Masker, headers: Headers): void {
  for (const [name, values] of Object.entries(headers)) {
    for (const value of typeof values === 'string' ? [values] : values) {
      if (isCredentialName(name)) registerCredential(masker, name, value);
      else registerCredentials(masker, value);
    }
  }
}

export function maskHeaders<Shape extends Headers>(masker: Masker, headers: Shape): Shape {
  const masked: Headers = {};
  for (const [name, value] of Object.entries(headers)) {
    const maskValue = (text: string): string => maskHeader(masker, name, text);
    masked[masker.maskString(name)] = typeof value === 'string' ? maskValue(value) : value.map(maskValue);
  }
  return masked as Shape;
}

function maskHeader(masker: Masker, name: string, value: string): string {
  if (!isCredentialName(name)) return maskText(masker, value);
  const isReadable = MISSING_CREDENTIAL.test(value) || /^access-control-allow-credentials$/i.test(name);
  return masker.maskString(isReadable ? value : maskCredential(name, value));
}
