import type { Rule } from '../framework/rule.ts';
import { bodyParsedTwice } from './body-parsed-twice.ts';
import { brokenExtends } from './broken-extends.ts';
import { byteOrderMark } from './byte-order-mark.ts';
import { duplicateSeq } from './duplicate-seq.ts';
import { emptyPathParameter } from './empty-path-parameter.ts';
import { emptyUrl } from './empty-url.ts';
import { expectOutsideTest } from './expect-outside-test.ts';
import { folderAuthNone } from './folder-auth-none.ts';
import { ignoredKey } from './ignored-key.ts';
import { ineffectiveCheck } from './ineffective-check.ts';
import { invalidJson } from './invalid-json.ts';
import { literalCredential } from './literal-credential.ts';
import { missingFile } from './missing-file.ts';
import { noChecks } from './no-checks.ts';
import { oneLineTags } from './one-line-tags.ts';
import { operandAsText } from './operand-as-text.ts';
import { overriddenAuthorization } from './overridden-authorization.ts';
import { processEnv } from './process-env.ts';
import { promptVariable } from './prompt-variable.ts';
import { queryMismatch } from './query-mismatch.ts';
import { repeatedHeader } from './repeated-header.ts';
import { scriptSyntax } from './script-syntax.ts';
import { severalRequests } from './several-requests.ts';
import { storedCredential } from './stored-credential.ts';
import { undefinedVariable } from './undefined-variable.ts';
import { unescapedJsonValue } from './unescaped-json-value.ts';
import { unknownGlobal } from './unknown-global.ts';
import { unknownMember } from './unknown-member.ts';
import { unknownNextRequest } from './unknown-next-request.ts';
import { unknownOperator } from './unknown-operator.ts';
import { unknownRequestPath } from './unknown-request-path.ts';
import { unknownType } from './unknown-type.ts';
import { unquotedTemplate } from './unquoted-template.ts';
import { unselectedBlock } from './unselected-block.ts';
import { untypedPart } from './untyped-part.ts';
import { urlEncoding } from './url-encoding.ts';
import { variableOrder } from './variable-order.ts';
import { wrongScope } from './wrong-scope.ts';
import { yamlExtension } from './yaml-extension.ts';

/** The rules that apply to files that parse. */
export const RULES: Rule[] = [
  bodyParsedTwice,
  brokenExtends,
  byteOrderMark,
  duplicateSeq,
  emptyPathParameter,
  emptyUrl,
  expectOutsideTest,
  folderAuthNone,
  ignoredKey,
  ineffectiveCheck,
  invalidJson,
  literalCredential,
  missingFile,
  noChecks,
  oneLineTags,
  operandAsText,
  overriddenAuthorization,
  processEnv,
  promptVariable,
  queryMismatch,
  repeatedHeader,
  scriptSyntax,
  severalRequests,
  storedCredential,
  undefinedVariable,
  unescapedJsonValue,
  unknownGlobal,
  unknownMember,
  unknownNextRequest,
  unknownOperator,
  unknownRequestPath,
  unknownType,
  unquotedTemplate,
  unselectedBlock,
  untypedPart,
  urlEncoding,
  variableOrder,
  wrongScope,
  yamlExtension,
];
