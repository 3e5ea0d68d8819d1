import type { ProjectFiles } from "@pyvet/core";
import {
  createFactFinder,
  type DependencyTracker,
  Folders,
  type ProjectFacts,
  projectOnDisk,
  trackDependencies,
} from "@pyvet/core/internal";
import type { Plan } from "./file-checker.js";

/** The files that one command's rules may read, and what notes their use for the cache. */
export interface OpenedProject {
  readonly files: ProjectFiles;
  readonly tracker: DependencyTracker;
  readonly factsOf: (folder: string) => ProjectFacts;
}

export async function openProjectOf(
  { validator: { config }, cachesScans }: Plan,
  folders = new Folders(),
): Promise<OpenedProject> {
  const { root, exclude } = config;
  const files = await projectOnDisk({ root, exclude, cache: cachesScans }, folders);
  return {
    files,
    tracker: trackDependencies(files),
    factsOf: createFactFinder(root, config, folders),
  };
}
