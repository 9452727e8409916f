import { mean } from 'simple-statistics'
import { expect, test } from 'vitest'
import { withHost } from '../src/host.ts'
import { DiskFiles } from '../src/node/files.ts'
import { showing } from '../src/questions/replay.ts'
import { openSession } from '../src/run/session.ts'
import { ROOT } from './townsim.ts'

const GAMES = 300

// Numbertown's guesses overrate the favourite by the 9 points that the manual states.
test.each([
  ['adventure-town', { players: '3' }, undefined, 0],
  ['adventure-town', { players: '3' }, 1, 0],
  ['numbertown', { players: '4', play: '5min' }, undefined, 0.09],
])(
  'in %s %o, seen by %s, the favourite wins about as often as the manual says',
  { tags: 'slow' },
  (name, options, viewer, overrated) =>
    withHost(new DiskFiles(ROOT), { workers: 1 }, async (host) => {
      const session = await openSession({ game: name, options }, {}, host)
      const { game } = await showing(session, 'replay', 1, {})
      const [promised, won] = [[], []]
      for (let number = 1; number <= GAMES; number++) {
        const { actions } = await host.taskRunner.run('tellGame', { ...game, number, pictures: false })
        const weigh = (some) =>
          host.taskRunner.run('weighChances', {
            ...game,
            number,
            viewer,
            actions: some,
            since: some.length - 20,
            playouts: 60,
          })
        const chances = await weigh(actions.slice(0, Math.floor(0.7 * actions.length)))
        const favourite = chances.indexOf(Math.max(...chances))
        promised.push(chances[favourite])
        won.push((await weigh(actions))[favourite])
      }
      expect(mean(promised)).toBeGreaterThan(0.45)
      expect(Math.abs(mean(won) + overrated - mean(promised))).toBeLessThan(3 * Math.sqrt(0.25 / GAMES))
    }),
)
