/** The first of the items that are worth most. There must be one. */
export function best<T>(items: readonly T[], worth: (item: T) => number): T {
  const worths = items.map(worth)
  return items[worths.indexOf(Math.max(...worths))]
}
