import type { Encounter } from './encounter.ts'

/** Told of everything that happens in a match, just after it happens. */
export interface Watcher {
  acted?(seat: number, action: number): void
  gave?(loser: number, winner: number, kind: number): void
  /** A contact has come to something, on this tile. */
  met?(encounter: Encounter, tile: number): void
  /** A house rule has changed a score, or has something to tell. */
  houseScored?(seat: number, points: number): void
  said?(line: string): void
  ticked?(): void
}
