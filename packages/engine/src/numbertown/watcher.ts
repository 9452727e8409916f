import type { MatchWatcher } from '../watcher.ts'
import type { Encounter } from './encounter.ts'

/** The events of Numbertown. */
export interface Watcher extends MatchWatcher {
  gave?(loser: number, winner: number, kind: number): void
  /** Two sides have met on this tile, and ganged up, refused to, or had an encounter. */
  met?(encounter: Encounter, tile: number): void
  ticked?(): void
}
