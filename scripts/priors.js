// Trains Adventure Town's priors again, each in a thread of its own, and writes their weights into the source.
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads'
import { build } from 'rolldown'
import { inRoot } from './steps.js'

/** One for each table of a second opinion. Priors differ by a point of win share: these are the strongest of the first five. */
const SEEDS = [4, 2, 3]

if (isMainThread) {
  const folder = mkdtempSync(join(tmpdir(), 'townsim-priors-'))
  const file = join(folder, 'prior.mjs')
  await build({ input: inRoot('packages/bots/pretraining/prior.ts'), platform: 'node', output: { file } })
  const trained = SEEDS.map((seed) => once(new Worker(import.meta.filename, { workerData: { file, seed } }), 'message'))
  const priors = (await Promise.all(trained)).map(([inputs]) => `  ${JSON.stringify(inputs)},\n`)
  rmSync(folder, { recursive: true })
  writeFileSync(
    inRoot('packages/bots/src/adventure-town/prior-weights.ts'),
    `// Written by \`npm run priors\`. \`priors.ts\` reads it.\nexport const PRIOR_WEIGHTS: readonly (readonly string[])[] = [\n${priors.join('')}]\n`,
  )
} else {
  const { trainPrior } = await import(pathToFileURL(workerData.file).href)
  parentPort.postMessage(trainPrior(workerData.seed))
}
