// A report takes minutes to make, so whether it is stale is told from the same study at a tiny size.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { render, run } from '../dist/sim.js'

export const REPORTS = join(import.meta.dirname, '../reports')
export const STUDIES = readdirSync(REPORTS).filter((name) => name.endsWith('.yaml'))

const GAMES = 10
/** A review judges nothing on fewer. */
const JUDGED_GAMES = 100
const LEARNED = 'learned:training=100'

function read(name) {
  return existsSync(join(REPORTS, name)) ? readFileSync(join(REPORTS, name), 'utf8').replaceAll('\r\n', '\n') : ''
}

/** A hash of the study, of its report, and of the rules, bots, learner and wording that they rest on. */
export async function fingerprintOf(name) {
  const { secondOpinion, ...study } = parse(read(name))
  const isReview = study.command === 'review'
  const tiny = [
    isReview ? { ...study, games: JUDGED_GAMES, bots: 'random' } : { ...study, games: GAMES },
    ...(secondOpinion || isReview ? [{ game: study.game, games: GAMES, bots: LEARNED }] : []),
  ]
  const hash = createHash('sha256')
    .update(read(name))
    .update(read(name.replace(/yaml$/, 'md')))
  for (const each of tiny) {
    const text = await render(await run(each, { workers: 1, folder: REPORTS }), 'md')
    // A module's path is given from the working folder, and the checksum follows from that.
    hash.update(text.replace(/\S*examples[\\/]+games[\\/]+|Checksum \w+/g, ''))
  }
  return hash.digest('hex').slice(0, 16)
}
