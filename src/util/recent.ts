/** Keeps a value for each of the few keys that were used last. */
export function recentValues<Value>(most: number, make: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    const value = values.get(key) ?? make(key);
    values.delete(key);
    values.set(key, value);
    for (const oldest of [...values.keys()].slice(0, -most)) values.delete(oldest);
    return value;
  };
}
