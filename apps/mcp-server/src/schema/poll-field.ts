import * as v from 'valibot';
import { defineOptionalInteger, withDescription } from './fields.ts';

export const poll = v.optional(
  v.nullable(
    v.strictObject({
      until: withDescription(v.string(), 'Resend until this passes: "res.body.state: eq done"'),
      intervalMs: defineOptionalInteger(),
      timeoutMs: defineOptionalInteger(),
    }),
  ),
);
