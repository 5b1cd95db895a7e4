/** Pure JavaScript libraries, bundled for both sandbox modes. */
export const PORTABLE_LIBRARIES = [
  'ajv',
  'ajv-formats',
  'crypto-js',
  'json-query',
  'lodash',
  'moment',
  'nanoid',
  'tv4',
  'uuid',
  'xml-formatter',
];

/** Polyfills for the Node built-in modules that QuickJS does not provide. */
export const POLYFILLS = ['buffer', 'structured-clone', 'url'];

/** Libraries that require Node's built-in modules, or are available in developer mode only. */
export const NODE_LIBRARIES = ['cheerio', 'handlebars', 'jsonwebtoken', 'node-fetch', 'xml2js', 'yaml'];
