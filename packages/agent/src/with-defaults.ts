/** The options over their defaults. One that is given as undefined keeps its default. */
export function withDefaults<T extends object>(defaults: T, options: object): T {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}
