import { runCollection } from '@kennel/bruno-engine';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';

/** Returns the source of a .bru request, with `blocks` appended after the method and body blocks. */
export function formatRequestFile(name: string, path: string, blocks = '', body?: string) {
  const method = body ? 'post' : 'get';
  return `meta {\n  name: ${name}\n  type: http\n}\n\n${method} {\n  url: {{base}}${path}\n  body: ${body ? 'json' : 'none'}\n}\n\n${body ? formatBlock('body:json', body) : ''}${blocks}`;
}

export function formatBlock(name: string, content: string) {
  return `${name} {\n  ${content}\n}\n\n`;
}

export const STATUS_OK = formatBlock('assert', 'res.status: eq 200');

/** Runs `files` against a loopback server, which responds with `responseBodies[url]`, or else with a JSON user. */
export async function runFiles(files: Record<string, string>, { responseBodies = {}, ...options } = {}) {
  const server = await startServer(({ url }, response) => {
    if (url === '/hang-up') return response.destroy();
    if (url in responseBodies) return response.end(responseBodies[url]);
    response.setHeader('x-trace', 'trace-77');
    return { user: { name: 'Ada', role: 'reader' } };
  });
  const root = createTemporaryDirectory({
    'bruno.json': '{"version":"1","name":"Shop","type":"collection"}',
    ...files,
  });
  return runCollection(root, { variables: { base: server.url }, scriptThread: 'inline', ...options });
}

/** One request per outcome: passed, failed, error, skipped, and passed without checks. */
export const MIXED_OUTCOME_FILES = {
  'a-pass.bru': formatRequestFile(
    'Passes',
    '/',
    STATUS_OK + formatBlock('script:post-response', 'console.log("logged here")'),
    '{"sku":"lead"}',
  ),
  'b-fail.bru': formatRequestFile(
    'Fails',
    '/',
    STATUS_OK +
      formatBlock('tests', 'test("is an admin", () => expect(res.body.user).to.eql({ role: "admin", name: "Ada" }))'),
  ),
  'c-error.bru': formatRequestFile('Breaks', '/hang-up', STATUS_OK),
  'd-skip.bru': formatRequestFile('Skips', '/', formatBlock('script:pre-request', 'bru.runner.skipRequest()')),
  'e-bare.bru': formatRequestFile('Checks nothing', '/?q={{nowhere}}'),
};

/** Returns a run with an unparsable file, a missing request and a group that cannot start. */
export function runWithRunErrors() {
  return runFiles(
    {
      'ok/pass.bru': formatRequestFile('Passes', '/', STATUS_OK),
      'ok/broken.bru': 'meta {\n  name: Broken\n',
    },
    {
      groups: [
        { name: 'alice', requests: ['ok', 'ok/pas.bru'] },
        { name: 'bob', requests: ['ok/pass.bru'], environment: 'absent' },
      ],
    },
  );
}

/** Returns a run in which `text` is the response body, a log entry, and a check's name, message and actual value. */
export function runEchoRequest(text: string) {
  const tests = 'console.log(res.body); test(res.body, () => expect(res.body, res.body).to.equal("other"))';
  return runFiles(
    { 'echo.bru': formatRequestFile('Echo', '/echo', formatBlock('tests', tests)) },
    { responseBodies: { '/echo': text } },
  );
}
