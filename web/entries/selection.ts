// Selected rows as pairs of first and end, so that selecting a million is as cheap as selecting one.
export type Ranges = readonly (readonly [first: number, end: number])[];

export function isSelected(ranges: Ranges, row: number): boolean {
  return ranges.some(([first, end]) => row >= first && row < end);
}

export function sizeOf(ranges: Ranges): number {
  return ranges.reduce((sum, [first, end]) => sum + end - first, 0);
}

export function between(a: number, b: number): Ranges {
  return [[Math.min(a, b), Math.max(a, b) + 1]];
}

export function toggled(ranges: Ranges, row: number): Ranges {
  if (!isSelected(ranges, row)) return [...ranges, ...between(row, row)].sort(([a], [b]) => a - b);
  const pieces = ranges.flatMap(
    ([first, end]): Ranges => [
      [first, Math.min(end, row)],
      [Math.max(first, row + 1), end],
    ],
  );
  return pieces.filter(([first, end]) => first < end);
}
