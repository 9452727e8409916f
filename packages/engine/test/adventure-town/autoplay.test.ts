import fc from 'fast-check'
import { expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { autoplay } from '../../src/adventure-town/match.ts'
import { LATER } from '../../src/chooser.ts'
import { fingerprint } from '../../src/copy.ts'
import { legalActions, OVER, startMatch } from '../../src/game.ts'
import { Random } from '../../src/random.ts'
import { anyOptions, anyRichOptions } from './arbitrary.ts'

/** A started match, and a player who picks at random and writes down all that it is shown. */
function table(options, seed) {
  const match = startMatch(adventureTown, options, new Random(seed))
  const random = new Random(-seed)
  const story = []
  const choose = (view, legal) => {
    const action = legal.pick(random)
    story.push(`${view.round} ${view.phase} ${view.seat} ${view.table.turn}: ${action} of ${[...legal]}`)
    return action
  }
  return { match, choose, told: () => [...story, match.unfinished(), fingerprint([match.table, match.quests])] }
}

test('a match that plays on by itself, wherever it is stopped, plays the game that it plays move by move', () => {
  fc.assert(
    fc.property(fc.oneof(anyOptions, anyRichOptions), fc.nat(), (options, seed) => {
      const slow = table(options, seed)
      while (slow.match.seat !== OVER)
        slow.match.advance(slow.choose(slow.match.view(slow.match.seat), legalActions(slow.match)))

      const { match, choose, told } = table(options, seed)
      const stops = new Random(seed)
      const seats = match.views.map((_, seat) => ({
        choose(view, legal) {
          expect(view.seat).toBe(seat)
          return stops.below(10) === 0 ? LATER : choose(view, legal)
        },
      }))
      const playOn = autoplay(match, seats)
      for (playOn(); match.seat !== OVER; playOn()) {
        if (stops.below(2) === 0) match.advance(choose(match.view(match.seat), legalActions(match)))
      }
      expect(told()).toEqual(slow.told())
    }),
  )
})
