/** The methods that take `locales` and `options`, by the name of their class. */
export const LOCALE_METHODS = {
  BigInt: ['toLocaleString'],
  Date: ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'],
  Number: ['toLocaleString'],
  String: ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase'],
} satisfies Record<string, string[]>;

export type LocaleClassName = keyof typeof LOCALE_METHODS;
