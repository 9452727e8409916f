/** Lanes can open with no job done, as when a worker joins a queue. */
const LOOK_AGAIN_MS = 500

/** Starts each job in turn as soon as fewer than `lanes` are running, and gives their results in order. */
export async function sideBySide<T>(jobs: readonly (() => Promise<T>)[], lanes: () => number): Promise<T[]> {
  const results: Promise<T>[] = []
  const running = new Set<Promise<T>>()
  for (const job of jobs) {
    while (running.size >= lanes()) {
      let timer: ReturnType<typeof setTimeout> | undefined
      const later = new Promise((resolve) => (timer = setTimeout(resolve, LOOK_AGAIN_MS)))
      await Promise.race([...running, later]).finally(() => clearTimeout(timer))
    }
    const result = job()
    results.push(result)
    running.add(result)
    // One that fails stays among the running, so that the next wait throws its error.
    result.then(() => running.delete(result)).catch(() => {})
  }
  return Promise.all(results)
}
