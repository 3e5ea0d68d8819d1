const textTypes = ["datetime", "date", "time", "timedelta", "decimal"];

/**
 * A result as a JSON Schema describes it, which is all that the model was told: a dict is an
 * object even if its keys are years, and a date is its ISO text.
 */
export function plainResult(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainResult);
  if (value instanceof Map) {
    const entries = Array.from(value, ([key, item]) => [plainResult(key), plainResult(item)]);
    const plain = Object.fromEntries(entries);
    const named = entries.every(([key]) => typeof key !== "object");
    return named && Object.keys(plain).length === value.size ? plain : value;
  }
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const fields = value as Record<string, unknown>;
  if (textTypes.includes(fields.$type as string)) return fields.value;
  if (fields.$type) return value;
  return Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, plainResult(item)]));
}
