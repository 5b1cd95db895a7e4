/**
 * chai rejects an unknown property, such as `.to.be.ture`, by wrapping every step of a chain in a proxy, which
 * dominates an assertion's cost. One proxy at the end of the prototype chain detects the same errors.
 */
export function installPropertyGuard({ Assertion, config, util }: Chai.ChaiStatic): void {
  config.useProxy = false;
  // chai reads `__flags` before it assigns it.
  Object.defineProperty(Assertion.prototype, '__flags', { writable: true });

  const guard = new Proxy(
    {},
    {
      get(target, key, link) {
        if (typeof key !== 'string' || key in target || config.proxyExcludedKeys.includes(key))
          return Reflect.get(target, key, link);
        // chai's own proxy creates the error message.
        config.useProxy = true;
        const guarded = util.proxify(link, '');
        config.useProxy = false;
        return Reflect.get(guarded, key);
      },
    },
  );
  Object.setPrototypeOf(Assertion.prototype, guard);
}
