import { isWhole, OptionError } from '../options.ts'
import { RANKS, type Rank, SUITS, type Suit } from './cards.ts'
import { readAmount } from './effects/amount.ts'

export interface Building {
  readonly name: string
  readonly suit: Suit | null
  readonly rank: Rank | null
  readonly cost: number
  readonly income: number
  /** Where it has several suits or ranks, all of them. `suit` and `rank` are then the first. */
  readonly suits?: readonly Suit[]
  readonly ranks?: readonly Rank[]
  /** Dice that a visit pays, such as `1d3`, on top of `income`. */
  readonly incomeDice?: string
  /** Default 1. */
  readonly copies?: number
  /** It stands from the start, and every seat treats it as its own. */
  readonly shared?: boolean
  /** What it does, in the rule language, such as `on holy visit: gain 2 coins`. */
  readonly effect?: string
  /** Its effect in the designer's words, which are shown and never played. */
  readonly written?: string
  /** Why `written` could not be turned into an `effect`. No verdict is given on a town that has such a building. */
  readonly unplayed?: string
}
export type Town = readonly Building[]
/** Rows of die faces. */
export type Grid = readonly (readonly number[])[]

export const MOST_BUILDINGS = 64
/** The most that a building can cost or pay. */
export const MOST_COINS = 999
/** The most rows or columns of a grid. */
export const GRID_SIDE = 8

export const STAND_IN_TOWN: Town = [
  { name: 'Shrine', suit: 'hearts', rank: null, cost: 3, income: 1 },
  { name: 'Market Stall', suit: 'diamonds', rank: null, cost: 3, income: 1 },
  { name: 'Herb Garden', suit: 'clubs', rank: null, cost: 3, income: 1 },
  { name: 'Scriptorium', suit: 'spades', rank: null, cost: 3, income: 1 },
  { name: 'Chapel', suit: 'hearts', rank: null, cost: 5, income: 2 },
  { name: 'Counting House', suit: 'diamonds', rank: null, cost: 5, income: 2 },
  { name: 'Hunting Lodge', suit: 'clubs', rank: null, cost: 5, income: 2 },
  { name: 'Observatory', suit: 'spades', rank: null, cost: 5, income: 2 },
  { name: 'Fletcher', suit: null, rank: 'jack', cost: 4, income: 1 },
  { name: 'Smithy', suit: null, rank: 'queen', cost: 4, income: 1 },
  { name: 'Reading Room', suit: null, rank: 'king', cost: 4, income: 1 },
  { name: 'Gambling Den', suit: null, rank: 'jack', cost: 7, income: 2 },
  { name: 'Armoury', suit: null, rank: 'queen', cost: 7, income: 2 },
  { name: 'Guildhall', suit: null, rank: 'king', cost: 7, income: 2 },
  { name: 'Watchtower', suit: 'hearts', rank: 'jack', cost: 6, income: 1 },
  { name: 'Tiltyard', suit: 'hearts', rank: 'queen', cost: 6, income: 1 },
  { name: 'Hospice', suit: 'hearts', rank: 'king', cost: 6, income: 1 },
  { name: 'Pawnshop', suit: 'diamonds', rank: 'jack', cost: 6, income: 1 },
  { name: 'Barracks', suit: 'diamonds', rank: 'queen', cost: 6, income: 1 },
  { name: 'Toll House', suit: 'diamonds', rank: 'king', cost: 6, income: 1 },
  { name: 'Kennels', suit: 'clubs', rank: 'jack', cost: 6, income: 1 },
  { name: 'Mead Hall', suit: 'clubs', rank: 'queen', cost: 6, income: 1 },
  { name: 'Stone Circle', suit: 'clubs', rank: 'king', cost: 6, income: 1 },
  { name: 'Apothecary', suit: 'spades', rank: 'jack', cost: 6, income: 1 },
  { name: 'Rune Forge', suit: 'spades', rank: 'queen', cost: 6, income: 1 },
  { name: 'Playhouse', suit: 'spades', rank: 'king', cost: 6, income: 1 },
]

export const STAND_IN_GRID: Grid = [
  [4, 6, 4, 4, 3, 5],
  [5, 3, 6, 1, 1, 6],
  [3, 6, 5, 6, 5, 3],
  [2, 2, 2, 6, 1, 2],
  [3, 1, 5, 2, 6, 1],
  [2, 2, 4, 4, 5, 3],
]

function isListOf<T>(list: readonly T[], most: number, fits: (item: T) => boolean): boolean {
  return Array.isArray(list) && isWhole(list.length, 1, most) && list.every(fits)
}

function isBuilding(building: Building): boolean {
  const {
    name,
    suit,
    rank,
    cost,
    income,
    suits = [],
    ranks = [],
    incomeDice = '1d1',
    copies = 1,
    shared = false,
    effect = '',
  } = building ?? {}
  const areAmong = (marks: readonly unknown[], all: readonly unknown[]): boolean =>
    Array.isArray(marks) && marks.every((mark) => all.includes(mark))
  return (
    [name, effect].every((text) => typeof text === 'string') &&
    areAmong([suit], [null, ...SUITS]) &&
    areAmong([rank], [null, ...RANKS]) &&
    areAmong(suits, SUITS) &&
    areAmong(ranks, RANKS) &&
    isWhole(cost, 0, MOST_COINS) &&
    isWhole(income, 0, MOST_COINS) &&
    readAmount(incomeDice) !== undefined &&
    isWhole(copies, 0, MOST_BUILDINGS) &&
    typeof shared === 'boolean'
  )
}

export function sizeOfTown(town: Town): number {
  return town.reduce((sum, { copies = 1 }) => sum + copies, 0)
}

export function checkTown(town: Town): void {
  const refuse = (problem: string): OptionError => new OptionError('town', problem)
  if (!Array.isArray(town) || !town.every(isBuilding) || town.length === 0)
    throw refuse(`it must be 1 to ${MOST_BUILDINGS} buildings, each { name, suit, rank, cost, income }`)
  if (!isWhole(sizeOfTown(town), 1, MOST_BUILDINGS))
    throw refuse(`with their copies it has ${sizeOfTown(town)} buildings; it must be 1 to ${MOST_BUILDINGS} buildings`)
}

export function checkGrid(key: string, grid: Grid): void {
  const isRow = (row: readonly number[]): boolean =>
    isListOf(row, GRID_SIDE, (face) => isWhole(face, 1, 6)) && row.length === grid[0].length
  if (!isListOf(grid, GRID_SIDE, isRow)) {
    throw new OptionError(key, `it must be 1 to ${GRID_SIDE} equal rows of 1 to ${GRID_SIDE} faces from 1 to 6`)
  }
}
