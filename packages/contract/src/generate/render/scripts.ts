import { requiresCreatedStatus, type Step } from '../steps/step.ts';
import { ALPHABETS, listCapturedVariables } from '../steps/template.ts';

/** The tag that marks the first request of a run. */
export const START_TAG = 'start';

/** Pre-request script. Skips a request whose resource was not created, so that it cannot modify another resource. */
export const SUITE_SCRIPT = String.raw`const ALPHABETS = {
${Object.entries(ALPHABETS)
  .map(([name, characters]) => `  ${name}: '${characters}',`)
  .join('\n')}
};
const tags = req.getTags();

// A new run discards the values of the previous one.
if (tags.includes('${START_TAG}')) {
  for (const name of Object.keys(bru.getAllVars())) {
    if (/^(random|created|existing)\./.test(name)) bru.deleteVar(name);
  }
}

// Unsafe requests change data that the suite did not create.
let isSkipped = tags.includes('unsafe') && bru.interpolate('{{runUnsafe}}') !== 'true';

const source = JSON.stringify([req.getUrl(), req.getPathParams(), req.getHeaders(), req.getBody({ raw: true })]);

// random.lower8.LABEL is 8 random lower-case letters, constant within a run.
for (const [, name, alphabet, length] of source.matchAll(/\{\{random\.(([a-z]+)(\d+)\.\w+)\}\}/g)) {
  const characters = ALPHABETS[alphabet];
  const value = Array.from({ length }, () => characters[Math.floor(Math.random() * characters.length)]).join('');
  if (!bru.hasVar('random.' + name)) bru.setVar('random.' + name, value);
}

// An earlier request captures each of these. Without one, this request has no target.
for (const [, name] of source.matchAll(/\{\{((?:created|existing)\.[\w.-]+)\}\}/g)) {
  if ((bru.getVar(name) ?? bru.getEnvVar(name) ?? '') === '') isSkipped = true;
}
if (isSkipped) bru.runner.skipRequest();`;

/** Skips `step` if a variable that only its assertions read is unset, because `SUITE_SCRIPT` cannot read assertions. */
export function formatAssertionGuards({ assertions, values }: Step): string[] {
  const variables = new Set(listCapturedVariables(assertions)).difference(new Set(listCapturedVariables(values)));
  return Array.from(
    variables,
    (name) => `if ((bru.getVar('${name}') ?? bru.getEnvVar('${name}') ?? '') === '') bru.runner.skipRequest();`,
  );
}

/** Captures only from a successful response, because an error response may describe another resource. */
export function formatCaptureScript({ captures, endpoint }: Step): string | undefined {
  if (captures.length === 0) return undefined;
  const condition = requiresCreatedStatus(endpoint) ? 'res.status === 201' : 'res.status < 300';
  const assignments = captures.map(({ variable, expression }) => `  bru.setVar('${variable}', ${expression});\n`);
  return `if (${condition}) {\n${assignments.join('')}}`;
}
