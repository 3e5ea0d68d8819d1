/** To one decimal. With nothing to cover, all is covered. */
export function percentage(covered: number, total: number): number {
  return total === 0 ? 100 : Math.round((1000 * covered) / total) / 10;
}
