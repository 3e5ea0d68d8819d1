const statement =
  /^[ \t]*(?:import \w|from [\w.]+ import |(?:def|class) \w+[(:]|[\w.]+(?:, *\w+)*(?:: *\S+)? *[-+*/]?=|[a-z_][\w.]*[([]|[a-z_]\w*\.[a-z_]\w*$)/m;

/** Whether some line begins as Python does and prose does not. */
export function hasStatement(text: string): boolean {
  return statement.test(text);
}
