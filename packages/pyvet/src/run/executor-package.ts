let loading: Promise<typeof import("@pyvet/executor")> | undefined;

/** Loads it on first use. Under a loader hook, such as tsx's, each `import()` waits for a thread. */
export function executorPackage(): NonNullable<typeof loading> {
  loading ??= import("@pyvet/executor");
  return loading;
}
