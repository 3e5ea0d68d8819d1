import type { Limits } from "@pyvet/executor";

const names = Object.keys({
  timeoutMs: 0,
  memoryMb: 0,
  loadTimeoutMs: 0,
  loadMemoryMb: 0,
  maxResultBytes: 0,
  maxOutputBytes: 0,
  maxEventBytes: 0,
  maxFileBytes: 0,
  maxFiles: 0,
  maxProcesses: 0,
  maxSourceBytes: 0,
} satisfies Limits);

/** The executor's limits among other options. */
export function limitsIn(options: Partial<Limits>): Partial<Limits> {
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}
