import type { Entry } from '../../model/index.ts';
import { isCredentialName } from '../../rules/credentials.ts';
import {
  findBodyCredentials,
  findUrlCredentials,
  getSchemePrefix,
  isLiteralCredential,
  isSecretAuthSetting,
} from '../../rules/literals.ts';
import type { ModelPath } from '../../source/reader.ts';
import { listAuthFields, listBodyFields } from '../analysis/fields.ts';
import type { Diagnostic, Rule } from '../framework/rule.ts';

/** Matches the placeholder values that are commonly used instead of a credential. */
const PLACEHOLDER =
  /^(\d{1,3}|[x*.-]+|\[.*\]|\$?\{.*\}|%7B.*%7D|(your|enter|insert|replace|change)[ _-].*|.*([_ -]here|\.\.\.)|([a-z]+[_-])*(password|token|secret|key))$/i;
/** Matches the values of local test setups, such as `1234` and `test-token-1`. */
const TEST_VALUE =
  /^((test|dummy|fake|example|sample|demo)[_-]?(password|token|secret|key)[_-]?\d{0,5}|(password)?1234?5?6?!?)$/i;
const ENDS_IN_CREDENTIAL = /(pass[a-z]*|pwd|secrets?|token|jwt|credentials?|cookie|auth|authorization|key|id)\d*$/i;
const RANDOM = /^(?=.*\d)\S{16,}$/;

/** Disabled rows are checked too, because they are also committed to the repository. */
export const literalCredential: Rule = {
  name: 'literal-credential',
  severity: 'warning',
  *settings(file) {
    const { request } = file.model;
    yield* checkCredentialRows(['request', 'headers'], request?.headers);
    yield* checkCredentialRows(['request', 'vars', 'req'], request?.vars.req);
    for (const { path, text } of listAuthFields(file)) {
      const name = String(path.at(-1));
      if (isSecretAuthSetting(name)) yield* checkCredentialValue(path, name === 'value' ? 'key' : name, text, 'auth');
    }
  },
  *request(file) {
    const { url, body } = file.model.request;
    const field = { path: ['request', 'url'], text: String(url ?? '') };
    for (const { name, value, start } of findUrlCredentials(field.text))
      yield* checkCredentialValue({ field, index: start }, name, value, 'URL');
    if (body.mode === 'formUrlEncoded' || body.mode === 'multipartForm') {
      yield* checkCredentialRows(['request', 'body', body.mode], body[body.mode]);
      return;
    }
    for (const field of listBodyFields(file)) {
      for (const { name, value, start } of findBodyCredentials(field.text))
        yield* checkCredentialValue({ field, index: start }, name, value, 'body');
    }
  },
  environment: ({ model }) => checkCredentialRows(['variables'], model.variables),
};

function checkCredentialRows(path: ModelPath, rows: Entry<unknown>[] | null | undefined): Diagnostic[] {
  return (rows ?? []).flatMap(({ name, value }, index) =>
    typeof value === 'string' && isCredentialName(name) ? checkCredentialValue([...path, index], name, value) : [],
  );
}

function checkCredentialValue(at: Diagnostic['at'], name: string, text: string, part?: string): Diagnostic[] {
  const value = text.slice(getSchemePrefix(text).length);
  if (!isLiteralCredential(value) || PLACEHOLDER.test(value) || TEST_VALUE.test(value)) return [];
  // A name such as `Token-Relay-Target` contains a credential keyword, but does not denote a credential.
  if (!ENDS_IN_CREDENTIAL.test(name) && !RANDOM.test(value)) return [];
  const message = `"${name}"${part ? ` in the ${part}` : ''} looks like a credential that is written out.`;
  return [{ at, message, remedy: 'Use a secret variable, or {{process.env.NAME}} with a .env file.' }];
}
