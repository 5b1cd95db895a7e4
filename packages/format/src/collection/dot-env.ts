import { parse } from 'dotenv';
import type { Reader } from '../source/reader.ts';

export const dotEnvReader: Reader<Record<string, string>> = { read: (text) => parse(text) };
