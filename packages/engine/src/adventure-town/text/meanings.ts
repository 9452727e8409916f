import type { Meanings, Run, Vocabulary, World } from '../../language/vocabulary.ts'
import type { SuitOrRank } from '../cards.ts'
import type { BuildingSet } from '../effects/clause.ts'
import type { Modifier } from '../effects/modifier.ts'
import type { GameState } from '../state.ts'
import type { SeatView } from '../view.ts'

/** A game of Adventure Town, as its text sees it. An event's subject is 16 × building + hero, or a die's face. */
export interface TownWorld extends World {
  readonly state: GameState
  addCoins(seat: number, coins: number): void
  /** These raise their events, and keep all that follows from who owns what up to date. */
  build(seat: number, building: number, price: number): void
  claim(seat: number, hero: number, building: number): void
  disown(seat: number, building: number, heir?: number): void
  reshuffle(): void
}

export interface TownMeanings extends Meanings<TownWorld> {
  modifier: Modifier
  mark: SuitOrRank
  marks: readonly SuitOrRank[]
  /** Sets of heroes. */
  hero: number
  heroes: number
  name: string
  buildings: BuildingSet
}

export type TownVocabulary = Vocabulary<TownMeanings>

export function viewOf({ state }: TownWorld, seat: number): SeatView {
  return state.views[seat]
}

export function heroOf({ subject }: Run): number {
  return subject & 15
}

export function buildingOf({ subject }: Run): number {
  return subject >> 4
}
