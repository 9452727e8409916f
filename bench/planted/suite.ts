// How often `review` finds a planted fault, invents one, and mends what it finds.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { type Goal, row, SCRATCH } from '../measure.ts'
import { reviewCost } from './cost.ts'
import { FAMILIES } from './families.ts'
import { holds, naming, type Outcome, trial } from './trial.ts'

const SEED = Number(process.env.BENCH_SEED ?? 1)
/** The outcome of each game is kept in this folder, to be read or to be gone on from. */
const KEPT = process.env.BENCH_KEEP ?? SCRATCH
/** The name of the one game to run, if not all. */
const ONLY = process.env.BENCH_GAME
const PLANTED_KINDS = ['too-strong', 'seats']

async function outcomes(): Promise<Outcome[]> {
  mkdirSync(KEPT, { recursive: true })
  const waiting = FAMILIES.flatMap((family, place) =>
    Array.from({ length: ONLY && family.game.name !== ONLY ? 0 : family.count }, (_, index) => ({
      family,
      index,
      seed: 10_000 * SEED + 100 * place + index,
    })),
  ).sort((a, b) => a.index / a.family.count - b.index / b.family.count)
  const done: Outcome[] = []
  const work = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { family, index, seed } = next
      const name = `${family.game.name}-${seed}`
      const file = join(KEPT, `${name}.json`)
      if (!existsSync(file)) writeFileSync(file, JSON.stringify(await trial(family, index, seed, name), null, 1))
      done.push(JSON.parse(readFileSync(file, 'utf8')))
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work))
  return done
}

function isNamed({ fault, conclusions }: Outcome): boolean {
  const first = conclusions.filter(({ status }) => status === 'problem').slice(0, 3)
  return naming(fault ?? {}, first).length > 0
}

function isCalledFine({ fault, conclusions }: Outcome): boolean {
  return conclusions.some(({ kind, status }) => status === 'fine' && kind === (fault?.card ? 'too-strong' : 'seats'))
}

function isBlamed({ conclusions }: Outcome): boolean {
  return conclusions.some(({ kind, status }) => status === 'problem' && PLANTED_KINDS.includes(kind))
}

function isCleared({ conclusions }: Outcome): boolean {
  return conclusions.every(({ kind, status }) => status === 'fine' || !PLANTED_KINDS.includes(kind))
}

function share(what: string, among: readonly Outcome[], counts: (outcome: Outcome) => boolean, goal?: Goal): void {
  const told = FAMILIES.map(({ title }) => {
    const own = among.filter(({ family }) => family === title)
    return `${title} ${own.filter(counts).length} of ${own.length}`
  })
  row(`${what}: ${told.join(', ')}`, [(100 * among.filter(counts).length) / among.length], '%', goal)
}

async function planted(): Promise<void> {
  const all = await outcomes()
  const [faulty, sound] = [all.filter(({ fault }) => fault), all.filter(({ fault }) => !fault)]
  const hasFix = ({ mendedSize }: Outcome): boolean => mendedSize !== undefined
  share('Faults named among the first three problems', faulty, isNamed, { least: 90 })
  share('Faulty games called fine', faulty, isCalledFine, { most: 100 / 30 })
  share('Sound games given a problem of the planted kinds', sound, isBlamed, { most: 100 / 15 })
  share('Sound games called fine in both', sound, isCleared)
  share('Faults given a fix', faulty, hasFix)
  share('Fixes that hold up', faulty.filter(hasFix), holds, { least: 90 })
  row(
    'Variants drawn again, as neither sound nor faulty enough',
    [all.reduce((sum, { redraws }) => sum + redraws, 0)],
    '',
  )
}

export const PLANTED = { planted, 'review-cost': reviewCost }
