/** The entry point of a developer-mode process. It executes one job at a time. */
import { readSync, writeFileSync } from 'node:fs';
import { isOneWayCall } from '../protocol/messages.ts';
import { encodeReply } from '../protocol/serialization.ts';
import { CALL_DESCRIPTOR, type ChildCommand } from './messages.ts';
import { createNodeRealm, type NodeRealm } from './node-realm.ts';
import { limitCpuTime, startWatchdog } from './watchdog.ts';

const NEWLINE = 10;
const chunk = Buffer.alloc(65_536);
let realm: NodeRealm | undefined;
/** The next realm is preallocated while the parent process sends the next request. */
let nextRealm = createNodeRealm(callHost);
let removeCpuLimit: (() => void) | undefined;

function callHost(message: string): string {
  // `readline` treats U+2028 and U+2029 as line terminators, and JSON does not escape them.
  const line = message.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  writeFileSync(CALL_DESCRIPTOR, `${line}\n`);
  if (isOneWayCall(message)) return encodeReply({});
  const parts: Buffer[] = [];
  while (parts.at(-1)?.at(-1) !== NEWLINE) {
    const length = readSync(CALL_DESCRIPTOR, chunk);
    if (length === 0) process.exit();
    parts.push(Buffer.from(chunk.subarray(0, length)));
  }
  return JSON.parse(Buffer.concat(parts).toString());
}

process.on('message', (command: ChildCommand) => {
  if (command.type === 'open') {
    process.chdir(command.directory);
    realm = nextRealm;
    removeCpuLimit = limitCpuTime(command.computeMs);
  } else if (command.type === 'deliver') {
    realm?.deliverMessage(command.message);
  } else {
    removeCpuLimit?.();
    realm?.release();
    realm = undefined;
    nextRealm = createNodeRealm(callHost);
  }
});

for (const event of ['uncaughtException', 'unhandledRejection']) {
  process.on(event, (error) => {
    if (!realm) throw error;
    realm.reportUncaughtError(error);
  });
}
process.on('beforeExit', () => {
  process.channel?.ref();
  realm?.onEventLoopEmpty();
});
startWatchdog();
