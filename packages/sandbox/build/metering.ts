// QuickJS checks its deadline only between a script's own instructions, so one slow built-in could run indefinitely.
// Metering makes the binary consume fuel in every loop, recursion and bulk memory operation, and request more from the
// host when the counter is negative. The host aborts the script by throwing from that call.
import type { IImportEntry, IOperatorInformation, ISectionInformation } from 'wasmparser';
import * as wasmparser from 'wasmparser';

/** wasmparser declares its enums `const`, which forbids access at run time, but it does export them as objects. */
type RuntimeEnum<Enum> = Record<keyof Enum, number>;

const { BinaryReader, bytesToString } = wasmparser;
const { BinaryReaderState, OperatorCode, SectionCode } = wasmparser as {
  BinaryReaderState: RuntimeEnum<typeof wasmparser.BinaryReaderState>;
  OperatorCode: RuntimeEnum<typeof wasmparser.OperatorCode>;
  SectionCode: RuntimeEnum<typeof wasmparser.SectionCode>;
};

type TokenFields = Partial<ISectionInformation & IOperatorInformation & IImportEntry>;

/** A single `BinaryReader.read` result and its source bytes. */
interface Token extends Pick<TokenFields, 'id' | 'code' | 'field' | 'funcIndex'> {
  state: number;
  bytes: number[];
}

type TokenGroup = [header: Token, ...contents: Token[]];

const { global_get, global_set, i32_const, i32_sub, i32_shr_u, i32_lt_s, end } = OperatorCode;
const { loop, call, call_indirect, memory_copy, memory_fill } = OperatorCode;
const [I32, MUTABLE, NO_RESULT] = [0x7f, 1, 0x40];
/** Indexes of the added globals. Global 0 belongs to the original binary. */
const [FUEL, LENGTH] = [1, 2];
/** A new import would shift every function index, so the refuel call reuses an import that QuickJS never calls. */
const REFUEL_IMPORT = 'fd_close';

const NEW_GLOBAL = [I32, MUTABLE, i32_const, 0, end];
/** A bulk operation has its length on top of the stack, and consumes one unit per 64 bytes. */
const BULK_OPERATION_PROLOGUE = [
  ...[global_set, LENGTH],
  ...encodeFuelDecrement([global_get, LENGTH, i32_const, 6, i32_shr_u]),
  ...[global_get, LENGTH],
];

export function injectMetering(binary: Uint8Array): Buffer {
  const tokens = readTokens(binary);
  const imports = tokens.filter(({ state }) => state === BinaryReaderState.IMPORT_SECTION_ENTRY);
  const refuelIndex = imports.findIndex(({ field }) => field && bytesToString(field) === REFUEL_IMPORT);
  if (refuelIndex < 0) throw new Error(`quickjs.wasm does not import ${REFUEL_IMPORT}, which metering requires`);
  const fuelCheck = encodeFuelCheck(refuelIndex);

  const sections = groupTokens(tokens, BinaryReaderState.BEGIN_SECTION).map((section) => {
    const [{ id }, ...contents] = section;
    if (id === SectionCode.Global) return [id, ...prependLength(appendGlobals(section))];
    if (id !== SectionCode.Code) return concatBytes(section);
    const bodies = readFunctionBodies(contents).map((body, index) =>
      meterFunctionBody(body, imports.length + index, fuelCheck),
    );
    return [id as number].concat(prependLength(encodeLeb128(bodies.length).concat(...bodies)));
  });
  return Buffer.concat([concatBytes(tokens.slice(0, 1)), ...sections].map((bytes) => Buffer.from(bytes)));
}

function appendGlobals(section: TokenGroup): number[] {
  const [globalCount, ...globals] = skipLeb128(concatBytes(section).slice(1));
  if (globalCount !== FUEL) throw new Error(`quickjs.wasm has ${globalCount} globals, where metering expects ${FUEL}`);
  return [globalCount + 2, ...globals, ...NEW_GLOBAL, ...NEW_GLOBAL];
}

function readFunctionBodies(codeSection: Token[]): TokenGroup[] {
  const bodies = groupTokens(codeSection, BinaryReaderState.BEGIN_FUNCTION_BODY);
  // The first body's header token also contains the section's body count.
  const firstHeader = bodies[0]?.[0];
  if (firstHeader) firstHeader.bytes = skipLeb128(firstHeader.bytes);
  return bodies;
}

function meterFunctionBody([header, ...operators]: TokenGroup, functionIndex: number, fuelCheck: number[]): number[] {
  // Every cycle in the call graph contains an indirect call, or a call to a function with the same or a higher index.
  const mayRecurse = operators.some(
    ({ code, funcIndex = -1 }) => code === call_indirect || (code === call && funcIndex >= functionIndex),
  );
  const instructions = operators.flatMap(({ code, bytes }) => {
    if (code === loop) return [...bytes, ...fuelCheck];
    return code === memory_copy || code === memory_fill ? [...BULK_OPERATION_PROLOGUE, ...bytes] : bytes;
  });
  return prependLength(skipLeb128(header.bytes).concat(mayRecurse ? fuelCheck : [], instructions));
}

function encodeFuelDecrement(pushAmount: number[]): number[] {
  return [global_get, FUEL, ...pushAmount, i32_sub, global_set, FUEL];
}

function encodeFuelCheck(refuelIndex: number): number[] {
  const ifExhausted = [global_get, FUEL, i32_const, 0, i32_lt_s, OperatorCode.if, NO_RESULT];
  const refuel = [i32_const, 0, call, refuelIndex, global_set, FUEL];
  return [...encodeFuelDecrement([i32_const, 1]), ...ifExhausted, ...refuel, end];
}

/** Parses the import and code sections, and skips the contents of the others. */
function readTokens(binary: Uint8Array): Token[] {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(binary).buffer, 0, binary.length);
  const tokens: Token[] = [];
  for (let start = 0; reader.read(); start = reader.position) {
    const { id, code, field, funcIndex } = (reader.result ?? {}) as TokenFields;
    const bytes = [...binary.subarray(start, reader.position)];
    tokens.push({ state: reader.state, bytes, id, code, field, funcIndex });
    if (reader.state === BinaryReaderState.BEGIN_SECTION && id !== SectionCode.Import && id !== SectionCode.Code)
      reader.skipSection();
  }
  return tokens;
}

/** Starts a group at each token in `headerState`, and drops the tokens before the first. */
function groupTokens(tokens: Token[], headerState: number): TokenGroup[] {
  const groups: TokenGroup[] = [];
  for (const token of tokens) {
    if (token.state === headerState) groups.push([token]);
    else groups.at(-1)?.push(token);
  }
  return groups;
}

function concatBytes(tokens: Token[]): number[] {
  return tokens.flatMap(({ bytes }) => bytes);
}

function encodeLeb128(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encodeLeb128(value >>> 7)];
}

function skipLeb128(bytes: number[]): number[] {
  return bytes.slice(bytes.findIndex((byte) => byte < 128) + 1);
}

function prependLength(bytes: number[]): number[] {
  return encodeLeb128(bytes.length).concat(bytes);
}
