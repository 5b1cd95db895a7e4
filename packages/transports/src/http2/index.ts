export { createHttp2Transport } from './transport.ts';
