import fc from 'fast-check'
import { expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { resolveOptions } from '../../src/game.ts'
import { Random } from '../../src/random.ts'
import { anyPicks, playByPicks } from '../moves.ts'
import { anyOptions, anyRichOptions } from './arbitrary.ts'
import { Referee } from './referee.ts'

test.each([
  ['options, towns and grids', anyOptions],
  ['towns with effects', anyRichOptions],
])('every invariant holds, and the turns and choices are those of the rules, over generated %s', (_, arbitrary) => {
  const endings = new Set()
  fc.assert(
    fc.property(anyPicks(1500), arbitrary, fc.nat(), (picks, given, seed) => {
      const options = resolveOptions(adventureTown, given)
      const match = adventureTown.create(options)
      const referee = new Referee(options, match)
      match.watcher = referee
      match.start(new Random(seed))
      playByPicks(match, picks, (legal) => referee.asked(legal))
      endings.add(match.unfinished() ?? 'won')
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  )
  expect(endings).toEqual(new Set(['won', 'stalled', 'limit']))
})
