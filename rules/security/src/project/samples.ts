/** Whether a file shows or measures the project, and so guards nothing, though its readers may copy it. */
export function isSample(file: string): boolean {
  return /(^|\/)(docs?|docs_src|examples?|samples?|demo\w*|tutorials?|benchmarks?)\//.test(file);
}
