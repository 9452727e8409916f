import { HERO_NAMES } from './cards.ts'
import { FIRST_COLUMN } from './grid.ts'
import type { Town } from './sheets.ts'

/** An action is the first number of its kind plus what it picks. Drafting a die is the face itself, 1 to 6. */
export const PASS = 0
/** Plus the number, 2 to 5. */
export const NUMBER = 8
export const HERO = 16
/** Plus the line: rows are 0 to 7, columns 8 to 15. */
export const LINE = 32
/** Plus the face of the die to roll again. */
export const REROLL = 48
/** Plus 8 × row + column. */
export const CELL = 64
export const BUILD = 128
/** Plus 64 × hero + building. */
export const CLAIM = 192
/** Plus the value of an option of a rule's question. */
export const ANSWER = 1024

export function claimedHero(action: number): number {
  return (action - CLAIM) >> 6
}

export function claimedBuilding(action: number): number {
  return action & 63
}

/** An action taken apart. Rows, columns, heroes and buildings count from 0. */
export type Move =
  | { kind: 'pass' }
  | { kind: 'draft'; face: number }
  | { kind: 'reroll'; face: number }
  | { kind: 'number'; number: number }
  | { kind: 'hero'; hero: number }
  | { kind: 'row'; row: number }
  | { kind: 'column'; column: number }
  | { kind: 'cell'; row: number; column: number }
  | { kind: 'build'; building: number }
  | { kind: 'claim'; hero: number; building: number }
  | { kind: 'answer'; option: number }

export function moveOf(action: number): Move {
  if (action >= ANSWER) return { kind: 'answer', option: action - ANSWER }
  if (action >= CLAIM) return { kind: 'claim', hero: claimedHero(action), building: claimedBuilding(action) }
  if (action >= BUILD) return { kind: 'build', building: action - BUILD }
  if (action >= CELL) return { kind: 'cell', row: (action - CELL) >> 3, column: action & 7 }
  if (action >= REROLL) return { kind: 'reroll', face: action - REROLL }
  if (action >= LINE + FIRST_COLUMN) return { kind: 'column', column: action & 7 }
  if (action >= LINE) return { kind: 'row', row: action & 7 }
  if (action >= HERO) return { kind: 'hero', hero: action - HERO }
  if (action >= NUMBER) return { kind: 'number', number: action - NUMBER }
  return action === PASS ? { kind: 'pass' } : { kind: 'draft', face: action }
}

export function moveName(action: number, town: Town, price: (building: number) => number): string {
  const move = moveOf(action)
  switch (move.kind) {
    case 'pass':
      return 'pass'
    case 'draft':
      return `draft a ${move.face}`
    case 'reroll':
      return `reroll the ${move.face}`
    case 'number':
      return `write a ${move.number}`
    case 'hero':
      return `pick the ${HERO_NAMES[move.hero]}`
    case 'row':
      return `finish row ${move.row + 1}`
    case 'column':
      return `finish column ${move.column + 1}`
    case 'cell':
      return `cross row ${move.row + 1}, column ${move.column + 1}`
    case 'build':
      return `build the ${town[move.building].name} for ${price(move.building)}`
    case 'claim':
      return `claim the ${HERO_NAMES[move.hero]} at the ${town[move.building].name}`
    case 'answer':
      return `answer ${move.option + 1}`
  }
}
