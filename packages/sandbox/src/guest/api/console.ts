import type { LogLevel } from '../../contract.ts';
import { callHost } from '../runtime/bridge.ts';
import { wrapExtension } from '../runtime/job.ts';
import { toPlainValue } from '../runtime/values.ts';

function toPrintableValue(value: unknown): unknown {
  if (typeof value === 'function') return `[Function: ${value.name || 'anonymous'}]`;
  if (value instanceof Error || value instanceof RegExp) return String(value);
  return toPlainValue(value instanceof Map || value instanceof Set ? [...value] : value);
}

function createLogMethod(level: LogLevel): (...values: unknown[]) => void {
  return (...values) => callHost('log', level, values.map(toPrintableValue));
}

export const scriptConsole = {
  log: createLogMethod('log'),
  debug: createLogMethod('debug'),
  info: createLogMethod('info'),
  warn: createLogMethod('warn'),
  error: createLogMethod('error'),
  table: wrapExtension('console.table', createLogMethod('log')),
  dir: wrapExtension('console.dir', createLogMethod('log')),
};
