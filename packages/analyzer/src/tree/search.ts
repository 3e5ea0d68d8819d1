/** The first index whose value is at least `goal`, among `length` values in ascending order. */
export function firstAtLeast(length: number, goal: number, at: (index: number) => number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(middle) < goal) low = middle + 1;
    else high = middle;
  }
  return low;
}
