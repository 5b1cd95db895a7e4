/** File descriptors reserved for the Node.js runtime, script threads, and file and module loading. */
const RESERVED_DESCRIPTORS = 32;
/** File descriptors per request: its socket, an upload file, and an idle pooled socket. */
const DESCRIPTORS_PER_REQUEST = 3;

interface DiagnosticReport {
  /** `userLimits` is absent from the diagnostic report on Windows. */
  userLimits?: { open_files?: { soft: number | 'unlimited' } };
}

let openFileLimit: number | undefined;

/**
 * Returns how many requests fit in the process's limit on open files. The transports also wait for a free descriptor,
 * but by then every file read fails, and the wait counts towards the timeout and the response time.
 */
export function getMaxConcurrentRequests(): number {
  openFileLimit ??= readOpenFileLimit();
  return Math.max(1, Math.floor((openFileLimit - RESERVED_DESCRIPTORS) / DESCRIPTORS_PER_REQUEST));
}

function readOpenFileLimit(): number {
  const report = process.report as typeof process.report & { excludeNetwork: boolean };
  const { excludeNetwork } = report;
  // Otherwise the report makes a reverse DNS query for each open socket.
  report.excludeNetwork = true;
  const limit = (report.getReport() as DiagnosticReport).userLimits?.open_files?.soft;
  report.excludeNetwork = excludeNetwork;
  return typeof limit === 'number' ? limit : Number.POSITIVE_INFINITY;
}
