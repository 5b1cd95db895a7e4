import type * as v from 'valibot';
import type { CallContext } from '../context/call.ts';

export const TOOLSETS = ['read', 'run', 'author'] as const;
export type Toolset = (typeof TOOLSETS)[number];

export interface Tool<
  Input extends v.GenericSchema = v.GenericSchema,
  Output extends v.GenericSchema = v.GenericSchema,
> {
  name: string;
  toolset: Toolset;
  description: string;
  /** Whether an `author` tool can delete or overwrite existing data. */
  destructive?: boolean;
  /** Overrides the annotations that `toolset` implies, as for a `run` tool that only accesses server state. */
  hints?: { readOnlyHint?: boolean; destructiveHint?: boolean; openWorldHint?: boolean };
  input: Input;
  /** Declares only the main fields, in loose objects, to keep `tools/list` small. */
  output: Output;
  /** The result size limit of a tool whose arguments can request more than `MAX_RESULT_CHARS`. */
  getMaxResultChars?(input: v.InferOutput<Input>): number;
  run(input: v.InferOutput<Input>, call: CallContext): Promise<v.InferInput<Output>>;
}

/**
 * Declares a tool. `tool-registry.ts` validates its arguments and serializes its result; `server.ts` formats errors.
 */
export function defineTool<Input extends v.GenericSchema, Output extends v.GenericSchema>(
  tool: Tool<Input, Output>,
): Tool {
  return tool;
}
