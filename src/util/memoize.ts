/** Does the work once for each key, which is its first argument unless `keyOf` says otherwise. A key must never change. */
export function memoize<Args extends [object, ...unknown[]], Value>(
  work: (...args: Args) => Value,
  keyOf?: (...args: Args) => object,
): (...args: Args) => Value {
  const known = new WeakMap<object, Value>();
  return (...args) => {
    const key = keyOf?.(...args) ?? args[0];
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key) as Value;
  };
}
