// Runs Bruno's parsers and serializers in a worker thread. Written in JavaScript, because Node loads this file without
// a build step.
const { parentPort } = require('node:worker_threads');

// Bruno's functions log each error before they throw it.
for (const method of ['log', 'warn', 'error']) console[method] = () => {};
process.emitWarning = () => {};

const bruno = require('@usebruno/filestore');

const LARGE_TEXT = 20_000;

/**
 * Bruno's grammar takes seconds on a large body, so, as in its app, large text blocks are removed before parsing and
 * restored afterwards.
 */
function parseRequest(text, options) {
  if (options.format !== 'bru' || text.length < LARGE_TEXT) return bruno.parseRequest(text, options);
  const { skeleton, blocks } = bruno.redactLargeBruTextBlocks(text);
  return bruno.restoreRedactedBlocks(bruno.parseRequest(skeleton, options), blocks);
}

async function parseCollection(text, options) {
  const read = await bruno.parseCollection(text, options);
  return read.collectionRoot ?? read;
}

const calls = {
  read: {
    request: parseRequest,
    folder: bruno.parseFolder,
    root: parseCollection,
    environment: bruno.parseEnvironment,
  },
  write: {
    request: bruno.stringifyRequest,
    folder: bruno.stringifyFolder,
    root: ({ config = {}, ...root }, options) => bruno.stringifyCollection(root, config, options),
    environment: bruno.stringifyEnvironment,
  },
};

parentPort.on('message', async ({ id, action, kind, format, input }) => {
  try {
    parentPort.postMessage({ id, output: await calls[action][kind](input, { format }) });
  } catch {
    // The error is discarded, because Bruno's messages quote the file, which may contain credentials.
    parentPort.postMessage({ id });
  }
});
