/**
 * How much a finding matters:
 * - a `fault` breaks the contract of a game;
 * - a `doubt` is very likely a fault, though only the designer can say;
 * - `library-only` cannot trouble townsim, though it may trouble a program that uses the game;
 * - a `remark` stops nothing from working.
 */
export type Severity = 'fault' | 'doubt' | 'library-only' | 'remark'

/** What a check has found wrong with a game, as against an error that the game itself threw. */
export class ConformanceError extends Error {
  constructor(
    message: string,
    readonly severity: Severity = 'fault',
  ) {
    super(message)
  }
}

/** An error that the game threw is always a fault. */
export function severityOf(error: unknown): Severity {
  return error instanceof ConformanceError ? error.severity : 'fault'
}

export function demand(holds: boolean, problem: string): void {
  if (!holds) throw new ConformanceError(problem)
}
