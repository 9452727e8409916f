import { expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { OPTIONS } from '../../src/adventure-town/options.ts'
import { legalActions, OVER, resolveOptions, startMatch } from '../../src/game.ts'
import { Random } from '../../src/random.ts'

/** All that can be observed of some random games: who is offered what, what it can see, and the time taken. */
function observed(options) {
  const seen = [JSON.stringify(adventureTown.pace(resolveOptions(adventureTown, options)))]
  for (let seed = 1; seed <= 8; seed++) {
    const random = new Random(seed)
    const match = startMatch(adventureTown, options, new Random(-seed))
    while (match.seat !== OVER) {
      const legal = legalActions(match)
      const view = match.view(match.seat)
      seen.push(
        `${match.seat} ${[...legal]} ${view.coins(match.seat)} ${Boolean(view.claims((match.seat + 1) % match.players))}`,
      )
      match.advance(legal.pick(random))
    }
  }
  return seen.join()
}

function others(key, declared) {
  if (declared.type === 'choice') return declared.choices.filter((choice) => choice !== declared.default)
  if (declared.type === 'boolean') return [!declared.default]
  if (declared.type === 'module') return [{ afterSetUp: (table) => table.addCoins(0, 1) }]
  if (declared.type === 'sheet') return [declared.default.slice(1)]
  return [key === 'limit.rounds' ? 20 : declared.default + (declared.default === declared.max ? -1 : 1)]
}

const cases = Object.entries(OPTIONS).flatMap(([key, declared]) =>
  others(key, declared).map((value) => ({ key: key.replace('.N.', '.2.'), value, needs: declared.needs })),
)

test.each(cases)('the engine does not ignore $key', ({ key, value, needs }) => {
  expect(observed({ ...needs, [key]: value }) === observed({ ...needs })).toBe(false)
})

test('the same options give the same games, so that a difference above means something', () => {
  expect(observed({ players: 4 }) === observed({})).toBe(true)
})
