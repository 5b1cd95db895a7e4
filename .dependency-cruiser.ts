// The architecture's layers, checked by `npm run layers`.
import { createLayerConfig } from './tools/toolchain/layer-rules.ts';

export default createLayerConfig({
  'packages/core': {},
  'packages/openapi': { imports: ['core'] },
  'packages/format': {
    imports: ['core', 'openapi'],
    layers: [
      ['limits.ts', 'paths.ts', 'model'],
      ['source', 'rules', 'disk'],
      ['bru', 'yml', 'fields'],
      ['collection', 'merge', 'search'],
      ['edit', 'lint'],
      'author',
      'import',
    ],
  },
  'packages/transports': {
    imports: ['core'],
    layers: ['common', ['guard', 'proxy'], 'connect', 'http', ['http2', 'grpc', 'websocket'], 'browser'],
  },
  'packages/sandbox': {
    imports: ['core'],
    layers: [
      ['contract.ts', 'assets.ts', 'library-names.ts'],
      ['protocol', 'assertions'],
      'guest/runtime',
      'guest/testing',
      'guest/api',
      'guest/libraries',
      ['quickjs', 'developer'],
      'runners',
      'session',
      'sandbox.ts',
    ],
  },
  'packages/engine': {
    imports: ['core', 'format', 'transports', 'sandbox'],
    layers: [
      'contract-results.ts',
      'results.ts',
      'validators.ts',
      'shared',
      'templates',
      'session',
      'options.ts',
      'policy',
      'secrets',
      'variables',
      'http',
      ['auth', 'scripts', 'protocols', 'arguments'],
      'pipeline',
      'run',
      'describe',
      'runner.ts',
      'index.ts',
    ],
  },
  'packages/contract': { imports: ['core', 'openapi', 'format', 'transports', 'sandbox', 'engine'] },
  'packages/reporters': {
    imports: ['core'],
    typeImports: ['engine'],
    layers: [['common', 'events'], ['terminal', 'json', 'html'], 'junit', 'file-reporter.ts'],
  },
  'apps/mcp-server': {
    imports: ['core', 'openapi', 'format', 'transports', 'sandbox', 'engine', 'contract', 'reporters'],
    layers: [
      ['version.ts', 'engine.ts', 'results', 'schema'],
      'context',
      'mcp',
      ['tools', 'api'],
      'cli',
      'main.ts',
      'bin.ts',
    ],
  },
});
