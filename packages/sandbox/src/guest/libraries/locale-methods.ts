/** QuickJS ignores `locales` and `options`, so Node evaluates each call that has them. */
import { LOCALE_METHODS, type LocaleClassName } from '../../protocol/locale-methods.ts';
import { callHost } from '../runtime/bridge.ts';
import { recordExtensionUse } from '../runtime/job.ts';

export function installLocaleMethods(): void {
  for (const [className, methodNames] of Object.entries(LOCALE_METHODS)) {
    for (const methodName of methodNames) replaceMethod(className as LocaleClassName, methodName);
  }
}

function replaceMethod(className: LocaleClassName, methodName: string): void {
  const { prototype } = globalThis[className];
  const builtInMethod = Reflect.get(prototype, methodName);
  const localesIndex = methodName === 'localeCompare' ? 1 : 0;

  function callWithLocale(this: object, ...args: unknown[]): unknown {
    const builtInResult = Reflect.apply(builtInMethod, this, args);
    if (args[localesIndex] === undefined && args[localesIndex + 1] === undefined) return builtInResult;
    const result = callHost('callLocaleMethod', className, methodName, this.valueOf(), args);
    const isSameResult =
      typeof result === 'number' ? Math.sign(result) === Math.sign(Number(builtInResult)) : result === builtInResult;
    if (!isSameResult) recordExtensionUse(`the locale arguments of ${methodName}`);
    return result;
  }
  Object.defineProperty(prototype, methodName, { value: callWithLocale, writable: true, configurable: true });
}
