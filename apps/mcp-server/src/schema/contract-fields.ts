import * as v from 'valibot';
import { defineOptionalBoolean, defineOptionalString, withDescription } from './fields.ts';

export const contractFields = {
  contract: defineOptionalBoolean('Check responses against the linked OpenAPI document'),
  spec: defineOptionalString('Or against this file or URL'),
};

export const runContractFields = {
  ...contractFields,
  minCoverage: v.optional(
    withDescription(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 'Percentage of operations that must get a 2xx'),
  ),
  updateBaseline: defineOptionalBoolean('Record the present violations as known'),
};
