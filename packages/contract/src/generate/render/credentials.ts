import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { isCredentialName } from '@kennel/bruno-format';
import type { CredentialField, GetCredentialName } from '@kennel/bruno-format/openapi';
import type { OpenApiDocument, SecurityRequirement } from '@kennel/bruno-openapi';

const SUFFIXES: Record<CredentialField, string> = {
  token: '',
  apiKey: '',
  username: 'Username',
  password: 'Password',
  oauth_client_id: 'ClientId',
  oauth_client_secret: 'ClientSecret',
};

export interface CredentialOptions {
  security?: string;
  headers?: Record<string, string>;
  /** The names of the variables for which the caller supplied a value. */
  suppliedNames: string[];
}

export interface SharedHeader {
  name: string;
  value: string;
  isCredential: boolean;
}

/** Selects the authentication of a suite and names its credential variables. */
export class Credentials {
  readonly headers: SharedHeader[];
  /** The literal credentials extracted from `headers`, by variable name. */
  readonly extractedValues: Record<string, string> = {};
  /** The variable of each credential in use, by `<scheme name> <field>`. */
  readonly names: Record<string, string> = {};
  readonly #options: CredentialOptions;

  constructor(document: OpenApiDocument, options: CredentialOptions) {
    this.#options = options;
    const { security, headers = {} } = options;
    const schemeNames = new Set(
      document.operations.flatMap((operation) => operation.security.flat().map(({ scheme }) => scheme.name)),
    );
    if (security !== undefined && !schemeNames.has(security)) {
      throw new KennelError('UNKNOWN_SECURITY_SCHEME', `No operation uses the security scheme "${security}".`, {
        candidates: findNearestNames(security, schemeNames),
      });
    }
    this.headers = Object.entries(headers).map(([name, value]) => {
      const isCredential = isCredentialName(name);
      if (!isCredential || value.includes('{{')) return { name, value, isCredential };
      this.extractedValues[toVariableName(name)] = value;
      return { name, value: `{{${toVariableName(name)}}}`, isCredential };
    });
  }

  /** The credential variables that each run must supply. */
  get variables(): string[] {
    const inHeaders = this.headers.flatMap(({ value }) =>
      Array.from(value.matchAll(/\{\{([\w-]+)\}\}/g), ([, name]) => name as string),
    );
    return [...new Set([...Object.values(this.names), ...inHeaders])];
  }

  readonly getName: GetCredentialName = (scheme, field) => {
    const name = toVariableName(scheme.name) + SUFFIXES[field];
    this.names[`${scheme.name} ${field}`] = name;
    return name;
  };

  /** Returns the alternatives in order of preference, without the schemes that a shared header replaces. */
  selectRequirements(alternatives: SecurityRequirement[]): SecurityRequirement[] {
    const { security, suppliedNames } = this.#options;
    const isSupplied = (name: string, field: CredentialField) =>
      suppliedNames.includes(toVariableName(name) + SUFFIXES[field]);
    const getRank = (requirement: SecurityRequirement) =>
      2 * Number(requirement.some(({ scheme }) => scheme.name === security)) +
      Number(requirement.some(({ scheme }) => isSupplied(scheme.name, 'token') || isSupplied(scheme.name, 'password')));
    const isOverriddenByHeader = ({ scheme }: SecurityRequirement[number]) =>
      this.headers.some(({ name }) => name.toLowerCase() === (scheme.apiKey?.name ?? 'Authorization').toLowerCase());
    const replaced = alternatives.find((requirement) => requirement.some(isOverriddenByHeader));
    return (
      replaced && security === undefined
        ? [replaced]
        : alternatives.toSorted((left, right) => getRank(right) - getRank(left))
    ).map((requirement) =>
      requirement
        .filter((entry) => !isOverriddenByHeader(entry))
        // Without client credentials, an OAuth 2 scheme uses an access token.
        .map(({ scheme, scopes }) => ({
          scopes,
          scheme: isSupplied(scheme.name, 'oauth_client_id') ? scheme : { ...scheme, flows: [] },
        })),
    );
  }
}

function toVariableName(name: string): string {
  return name.replaceAll(/[^\w-]/g, '_');
}
