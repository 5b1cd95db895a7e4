export { AddressBlockedError, TransportError } from './common/errors.ts';
export { startTimer } from './common/timeout.ts';
export type * from './common/types.ts';
export { getPort, isSecure } from './common/url.ts';
export { createAddressGuard } from './guard/address-guard.ts';
export { createHostAllowList, type HostAllowList } from './guard/allow-list.ts';
export { encodeHeaderValue, sanitizeHeaderValue } from './http/headers.ts';
export { createHttpTransport } from './http/transport.ts';
export { bypassesProxy, proxyFromEnvironment } from './proxy/select.ts';
