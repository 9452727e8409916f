// One game of the benchmark: it is drawn until the truth about it is as wanted, is reviewed, and has any fix put to the test.

import { join } from 'node:path'
import { Random } from 'townsim/engine'
import type { Conclusion, Result } from 'townsim/sim'
import { SCRATCH, townsim } from '../measure.ts'
import type { Family, Fault, Settings } from './families.ts'
import { hasEvenSeats, sizeOf } from './truth.ts'

/** In fair shares. A fault is at least the first. A card is sound, and a fault is mended, under the second. */
const FAULT = 0.5
const BAR = 0.25
const MOST_DRAWS = 12

export interface Outcome {
  readonly family: string
  readonly settings: Settings
  /** How many variants were drawn before this one, and were neither as sound nor as faulty as was wanted. */
  readonly redraws: number
  /** In a faulty game. */
  readonly fault?: { readonly card?: string; readonly size: number }
  readonly conclusions: readonly Conclusion[]
  /** The size of the fault under the review's fix, if it gave one. */
  readonly mendedSize?: number
}

function wordsFor({ name }: Family, settings: object): string[] {
  return [name, ...Object.entries(settings).map(([key, value]) => `${key}=${value}`), '--workers', '1']
}

/** A table that is trained with a seed which `review` never uses. */
async function trained(family: Family, settings: object, name: string): Promise<string> {
  const file = join(SCRATCH, `${name}.bot.json`)
  await townsim([
    'train',
    ...wordsFor(family, settings),
    '--games',
    String(family.training),
    '--seed',
    '77',
    '--save',
    file,
  ])
  return file
}

/** The problems among these conclusions that name a fault. */
export function naming({ card }: Pick<Fault, 'card'>, conclusions: readonly Conclusion[]): Conclusion[] {
  return conclusions.filter(
    ({ kind, status, subject }) =>
      status === 'problem' && (card ? kind === 'too-strong' && subject === card : kind === 'seats'),
  )
}

async function draw(
  family: Family,
  isFaulty: boolean,
  random: Random,
  name: string,
): Promise<Omit<Outcome, 'conclusions'>> {
  for (let redraws = 0; redraws < MOST_DRAWS; redraws++) {
    const varied = family.vary(random)
    const planted = isFaulty ? family.plant(random, varied) : undefined
    const settings = { ...varied, ...planted?.settings }
    const file = await trained(family, settings, name)
    const fault = planted && { card: planted.card, size: sizeOf(family, file, planted.card) }
    const isAsWanted = fault
      ? fault.size >= FAULT
      : hasEvenSeats(family, file) && family.cards.every((card) => sizeOf(family, file, card) < BAR)
    console.error(`${name}: ${JSON.stringify({ settings, fault, isAsWanted })}`)
    if (isAsWanted) return { family: family.title, settings, redraws, fault }
  }
  throw new Error(`${family.title}: none of ${MOST_DRAWS} variants was ${isFaulty ? 'faulty' : 'sound'}.`)
}

/** Every other game of a family is faulty. */
export async function trial(family: Family, index: number, seed: number, name: string): Promise<Outcome> {
  const drawn = await draw(family, index % 2 === 0, new Random(seed), name)
  const { settings, fault } = drawn
  const { conclusions = [] }: Result = JSON.parse(
    (await townsim(['review', ...wordsFor(family, settings), '--json'])).out,
  )
  const fix = fault && naming(fault, conclusions)[0]?.fix
  if (!fix) return { ...drawn, conclusions }
  const file = await trained(family, { ...settings, ...fix.options }, name)
  return { ...drawn, conclusions, mendedSize: sizeOf(family, file, fault.card) }
}

export function holds({ mendedSize = Infinity }: Outcome): boolean {
  return mendedSize < BAR
}
