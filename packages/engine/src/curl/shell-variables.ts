import type { ShellText } from '@kennel/bruno-core';
import { extractMaskedValues, isCredentialName, MASK } from '@kennel/bruno-format';
import { maskText } from '../secrets/credentials.ts';
import { listEncodedForms } from '../secrets/encodings.ts';
import { maskHeaders } from '../secrets/headers.ts';
import type { Masker } from '../secrets/masker.ts';
import type { Scopes } from '../variables/lookup.ts';

/** The prefix of the variables that `kennel run` reads, so that one shell environment serves both commands. */
const SECRET_PREFIX = 'BRUNO_SECRET_';
const PROCESS_PREFIX = 'process.env.';

/** Replaces the secrets in a request with shell variables. All literal output comes from masked text. */
export class ShellVariables {
  /** The description of each shell variable, by name. */
  readonly descriptions = new Map<string, string>();
  readonly #namesByValue = new Map<string, string>();
  readonly #placeholders: [name: string, value: string][] = [];
  readonly #masker: Masker;
  readonly #scopes: Scopes;

  constructor(masker: Masker, scopes: Scopes) {
    this.#masker = masker;
    this.#scopes = scopes;
  }

  /** Returns a value for the undefined variable `name`. It is alphanumeric, so that no encoding changes it. */
  createPlaceholder(name: string): string {
    const value = `placeholder${crypto.randomUUID().replaceAll('-', '')}`;
    this.#placeholders.push([name, value]);
    this.#masker.addSecret(value);
    return value;
  }

  /** `location` names a secret in `text` that is not the value of a variable. */
  replaceSecrets(text: string, location: string): ShellText {
    return this.#replaceMasks(text, maskText(this.#masker, text), location);
  }

  /** For a header or a form field, whose whole `value` is secret if `name` is a credential's name. */
  replaceFieldSecrets(name: string, value: string): ShellText {
    const [masked = MASK] = Object.values(maskHeaders(this.#masker, { [name]: value }));
    return this.#replaceMasks(value, masked, name);
  }

  #replaceMasks(text: string, masked: string, location: string): ShellText {
    if (masked === text) return text;
    const values = extractMaskedValues(text, masked);
    return masked.split(MASK).flatMap((literal, index) => {
      const value = values[index];
      if (value === undefined) return literal;
      if (value === MASK) return literal + MASK;
      const variable = this.#namesByValue.getOrInsertComputed(value, () => this.#declareVariable(value, location));
      return [literal, { variable }];
    });
  }

  #declareVariable(value: string, location: string): string {
    const [baseName, description] = this.#describeSecret(value, location);
    const identifier = baseName.replace(/^\d|\W/g, '_');
    let name = identifier;
    for (let suffix = 2; this.descriptions.has(name); suffix++) name = `${identifier}_${suffix}`;
    this.descriptions.set(name, description);
    return name;
  }

  #describeSecret(value: string, location: string): [name: string, description: string] {
    const { process, ...scopes } = this.#scopes;
    const variables = [
      ...this.#placeholders,
      ...Object.values(scopes).flatMap((scope) => scope.entries()),
      ...process
        .entries()
        .filter(([name]) => isCredentialName(name))
        .map(([name, text]): [string, unknown] => [PROCESS_PREFIX + name, text]),
    ];
    const [exactName] = variables.find(([, candidate]) => String(candidate) === value) ?? [];
    if (exactName) return [toShellName(exactName), `The value of {{${exactName}}}`];
    const [encodedName] = variables.find(([, candidate]) => listEncodedForms(String(candidate)).has(value)) ?? [];
    if (encodedName)
      return [`${toShellName(encodedName)}_encoded`, `The value of {{${encodedName}}}, encoded for the ${location}`];
    const maskedLocation = this.#masker.maskString(location);
    return [SECRET_PREFIX + maskedLocation, `The credential in the ${maskedLocation}, as it is sent`];
  }
}

function toShellName(name: string): string {
  return name.startsWith(PROCESS_PREFIX) ? name.slice(PROCESS_PREFIX.length) : SECRET_PREFIX + name;
}
