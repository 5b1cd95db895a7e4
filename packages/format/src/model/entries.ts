/** An annotation line, such as `@description('Why')`, that precedes a pair in a `.bru` file. */
export interface Annotation {
  name: string;
  value?: string;
}

export interface Entry<Value = string> {
  name: string;
  value: Value;
  enabled: boolean;
  description?: string;
  annotations?: Annotation[];
}

export type Header = Entry;

/** `name` is the expression; `value` is the operator and its operand. */
export type Assertion = Entry;

export interface Param extends Entry {
  type: 'query' | 'path';
}

export type DataType = 'number' | 'boolean' | 'object';

/** A string, unless the variable has a `dataType`. */
export type VariableValue = string | number | boolean | object;

export interface Variable<Value = VariableValue> extends Entry<Value> {
  local: boolean;
  dataType?: DataType;
}

export interface Variables {
  req?: Variable[];
  /** Each value is an expression, evaluated after the response. */
  res?: Variable<string>[];
}

export interface Scripts {
  req?: string | null;
  res?: string | null;
  beforeCallStart?: string | null;
  beforeMessageSend?: string | null;
  afterMessageReceive?: string | null;
  afterCallEnd?: string | null;
}
