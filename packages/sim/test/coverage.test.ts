// @module-tag slow
import { beforeAll, expect, test } from 'vitest'
import { madeUpLogs, SETTINGS, shareCovered } from '../../../bench/made-up-logs.ts'
import { folderWith, result } from './townsim.ts'

const LOGS = 60

async function tableOf(bots, games, seed) {
  const variants = Object.fromEntries(SETTINGS.map((setting) => [setting, Object.fromEntries([setting.split('=')])]))
  const study = JSON.stringify({ game: 'adventure-town', variants, bots, games, seed })
  return (await result('study s.json', { cwd: folderWith({ 's.json': study }) })).variants
}

let panel
beforeAll(async () => {
  panel = await Promise.all(['planner', 'greedy', 'random'].map((bots) => tableOf(bots, 1000, '1')))
})

test.each(['planner', 'greedy', 'planner:blunder=0.2'])(
  'intervals cover the true minutes of groups that play like %s, at 3 to 30 games',
  async (bots) => {
    const table = await tableOf(bots, 3000, 'people')
    const logs = [3, 10, 30].flatMap((size) => madeUpLogs(table, panel, LOGS, size, true))
    // At a true 95%, 180 logs come out under 90% about once in 500 times.
    for (const figure of ['median', 'p90', 'share over'])
      expect(shareCovered(logs.map(({ trials }) => trials[figure])), figure).toBeGreaterThan(0.9)
    expect(logs.filter(({ passes }) => passes).length / logs.length).toBeLessThan(0.025)
  },
)
