/** Below this, V8 hardly optimises. Above it, the fully optimised code repays its making. */
const tunedBytes = { from: 100_000, to: 100_000_000 };

/**
 * Sets V8's flags, for the whole process, to suit threads that each check this much source. Left
 * alone, it spends as long optimising a check of a few seconds as running it.
 */
export async function tuneEngine(bytesPerThread: number): Promise<void> {
  if (bytesPerThread < tunedBytes.from) return;
  const { setFlagsFromString } = await import("node:v8");
  // One large file would persuade V8 that every later file's objects are long-lived.
  setFlagsFromString("--no-allocation-site-pretenuring");
  if (bytesPerThread > tunedBytes.to) return;
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=0");
  // Later versions have a cheaper compiler for lukewarm code, and no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=500000");
}
