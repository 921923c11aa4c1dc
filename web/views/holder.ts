/** The index of the item whose field is the given one, or holds it most closely. */
export function holderOf(items: readonly { path: string }[], field: string | undefined): number | undefined {
  let best: number | undefined;
  let longest = 0;
  items.forEach(({ path }, index) => {
    if (path.length <= longest || !`${field}/`.startsWith(`${path}/`)) return;
    best = index;
    longest = path.length;
  });
  return best;
}
