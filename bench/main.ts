import { rmSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { calls } from './calls.ts'
import { coverage } from './coverage.ts'
import { dense } from './dense.ts'
import { effects } from './effects.ts'
import { LEARNING } from './learning.ts'
import { longRuns } from './long-runs.ts'
import { SCRATCH } from './measure.ts'
import { memory } from './memory.ts'
import { peer } from './peer.ts'
import { plain } from './plain.ts'
import { PLANTED } from './planted/suite.ts'
import { PLAYERS } from './players.ts'
import { search } from './search.ts'
import { cores, field, startUp } from './speed.ts'
import { strength } from './strength.ts'
import { waiting } from './waiting.ts'
import { workbench } from './workbench.ts'

const SUITES = new Map(
  Object.entries({
    waiting,
    workbench,
    calls,
    dense,
    effects,
    plain,
    cores,
    field,
    'start-up': startUp,
    peer,
    memory,
    'long-runs': longRuns,
    strength,
    search,
    coverage,
    ...LEARNING,
    ...PLAYERS,
    ...PLANTED,
  }),
)

try {
  const asked = process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()]
  const unknown = asked.find((name) => !SUITES.has(name))
  if (unknown) throw new Error(`There is no suite ${unknown}. The suites are ${[...SUITES.keys()].join(', ')}.`)
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`)
  console.log('| what | median | range | goal | |\n|---|--:|--:|--:|---|')
  for (const name of asked) await SUITES.get(name)?.()
} finally {
  rmSync(SCRATCH, { recursive: true })
}
