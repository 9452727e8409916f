import { describe, expect, test } from 'vitest'
import { folderWith, output, townsim, variant } from './townsim.ts'

/** Each seat takes 1 point, or the last prize, and 10 wins. Played well, seat 1 takes 8 and 6, and wins in turn 3. */
const race = (changes, before = '') => `import { defineGame } from 'townsim/engine'
  ${before}
  const race = {
    name: 'race',
    setup: () => ({ points: [0, 0], prizes: [1, 2, 3, 4, 5, 6, 7, 8] }),
    moves: () => ['safe', 'risk'],
    play(state, move, { seat, endTurn }) { state.points[seat] += move === 'safe' ? 1 : (state.prizes.pop() ?? 0); endTurn() },
    winners: ({ points }, { seat }) => points[seat] >= 10 && [seat],
  }
  export default defineGame({ ...race, ${changes} })`
const startedBy = (seat, before) => race(`setup: ({ endTurn }) => (endTurn(${seat}), race.setup())`, before)
const beforePlay = (code) => race(`play(state, move, table) { ${code}; race.play(state, move, table) }`)

/** The same race, written by hand. */
const byHand = ({ before = '', prizes = 'this.prizes', members = '' }) => `${before}
  export default { name: 'race', create: () => ({ players: 2, seat: 0,
    start() { Object.assign(this, { seat: 0, points: [0, 0], prizes: [1, 2, 3, 4, 5, 6, 7, 8] }) },
    legal(actions) { actions.add(0); actions.add(1) },
    advance(risk) {
      this.points[this.seat] += risk ? (${prizes}.pop() ?? 0) : 1
      this.seat = this.points[this.seat] >= 10 ? -1 : 1 - this.seat
    },
    view() { return { seat: this.seat, points: this.points, prizes: this.prizes } },
    guess(view) { Object.assign(this, structuredClone(view)) },
    wins(seat) { return this.points[seat] >= 10 }, actionName: String, ${members} }) }`

const PRIZES = 'const PRIZES = [1, 2, 3, 4, 5, 6, 7, 8]'
const GAMES = {
  'outlives.ts': race('setup: () => ({ points: [0, 0], prizes: PRIZES })', PRIZES),
  'outlives-rarely.ts': race(
    'setup: ({ roll }) => ({ ...race.setup(), jackpots, isLucky: roll(1000) === 1 }), winners: (state, turn) => (state.isLucky && state.jackpots.pop(), race.winners(state, turn))',
    'const jackpots = [1]',
  ),
  'outlives-by-hand.js': byHand({ before: PRIZES, prizes: 'PRIZES' }),
  'random-at-load.ts': startedBy('FIRST', 'const FIRST = Math.random() < 0.5 ? 0 : 1'),
  'clock-at-load.ts': startedBy('FIRST', 'const FIRST = Date.now() % 2'),
  'weekday.ts': startedBy('new Date().getDay() % 2'),
  'dropped.ts': beforePlay('if (table.turn === 3) table.shuffle(state.prizes)'),
  'dropped-each.ts': beforePlay('const { shuffle } = table; [state.prizes].forEach((list) => shuffle(list))'),
  'moves-write.ts': race('moves: ({ prizes }) => (prizes.reverse(), race.moves())'),
  'legal-writes.js': byHand({ members: 'legal(actions) { this.prizes.reverse(); actions.add(0); actions.add(1) }' }),
  'score-writes.ts': race('score: ({ points }) => points.reverse()[0]'),
  'nan.ts': race('horizon: 2, standing: () => Number.NaN'),
  'points.ts': race('horizon: 2, standing: ({ points }, seat) => points[seat]'),
  'endless.ts': race('winners: () => undefined'),
  'endless-horizon.ts': race('winners: () => undefined, horizon: 20, standing: () => 0.5'),
  'async.js': byHand({ members: 'async advance() {}' }),
  'open.ts': race('setup: ({ shuffle }) => ({ points: [0, 0], prizes: shuffle(race.setup().prizes) })'),
}

describe('a mistake in the rules ends a command with exit 1, and the cause', () => {
  const cwd = folderWith(GAMES)
  test.concurrent.each([
    ['run outlives.ts --games 1 --workers 2', /prizes is made once, outside setup\(\)/],
    ['train outlives.ts', /prizes is made once/],
    ['check outlives.ts --json', /"passed": false.*prizes is made once/s],
    ['run outlives-rarely.ts --bots random', /jackpots is made once/],
    ['run outlives-by-hand.js --bots mcts --games 2', /state outlives a game.*Reset everything in start\(\)/],
    ['why random-at-load.ts', /calls Math.random\(\).*\n.*random-at-load.ts:2/],
    ['run clock-at-load.ts --games 2', /reads the clock/],
    ['check weekday.ts --games 2', /reads\s+the\s+clock/],
    ['run dropped.ts', /result of shuffle\(\) is dropped.*\n.*dropped.ts:10/],
    ['run dropped-each.ts', /result of shuffle\(\) is dropped/],
    ['sweep moves-write.ts --games 1', /moves\(\) changed the state/],
    ['run legal-writes.js', /legal\(\), view\(\) or standing\(\) changes the game/],
    ['run score-writes.ts', /Scores, metrics and the length must only read/],
    ['run nan.ts --bots random --games 1', /standing\(\) gave NaN/],
    ['check points.ts --games 2', /from\s+0\s+\(lost\)\s+to\s+1/],
    ['run endless.ts --games 1', /did not end.*winners\(\)/],
    ['run endless-horizon.ts --games 1', /more at random did not end it/],
    ['run async.js', /advance\(\) is async/],
    ['run open.ts --games 1', /order of prizes.*open: true/],
  ])('%s', async (command, cause) => {
    const { code, out, err } = await townsim(command, { cwd })
    expect([code, out + err]).toEqual([1, expect.stringMatching(cause)])
  })
})

test('what only looks like a mistake plays', async () => {
  const harmless = `const loadedAt = Date.now()
    const shuffle = (list) => void list.reverse().reverse()
    class Tally extends Map { add(key) { this.set(key, (this.get(key) ?? 0) + 1) } }
    const COSTS = { risk: [0] }`
  const cwd = folderWith({
    'race.ts': race(
      `setup: () => ({ ...race.setup(), tally: new Tally(), costs: COSTS }),
      play(state, move, table) { shuffle(state.prizes); state.tally.add(move); race.play(state, move, table) }`,
      harmless,
    ),
  })
  const { length, seats } = await variant('run race.ts --games 20', { cwd })
  expect([length.histogram, seats[0].winShare.value]).toEqual([{ 3: 20 }, 1])
})

test('a long game with a slow bot is played to its end', async () => {
  const cwd = folderWith({
    'long.ts': race('winners: (_, { turn }) => turn === 1100 && [0]'),
    'slow.js': `const nap = new Int32Array(new SharedArrayBuffer(4))
      export default { choose(view, legal) { if (view.turn === 700) Atomics.wait(nap, 0, 0, 1100); return legal.at(0) } }`,
  })
  expect(await output('replay long.ts --bots ./slow.js', { cwd })).toContain('Won by seat 1 after 1,100 turns')
})

test("an error shows the user's frames alone, and advice suits the kind of game", async () => {
  const cwd = folderWith({
    'throws.ts': race('play: (state) => [state].map(prizeIn)', 'const prizeIn = (state) => state.missing.prize'),
    'outlives.ts': race('winners: ({ points }) => points[0] > 3 && [games++ % 3 ? 0 : 1]', 'let games = 0'),
  })
  const frames = (await townsim('run throws.ts', { cwd })).err.match(/^\s+at .*/gm)
  expect(frames.map((frame) => /\w+\.ts:\d+/.exec(frame)?.[0])).toEqual(['throws.ts:2', 'throws.ts:10'])
  const { err } = await townsim('run outlives.ts', { cwd })
  expect(err).toContain('setup()')
  expect(err).not.toContain('start()')
})

test('a move that is chosen at the same time as others is told to its own seat alone', async () => {
  const cwd = folderWith({
    'night.ts': `import { defineGame } from 'townsim/engine'
      export default defineGame({
        name: 'night',
        players: 3,
        setup: ({ endTurn }) => (endTurn([0, 1]), { isDay: false }),
        moves: (_, { seat }) => (seat === 1 ? [{ bite: 'hard' }, { bite: 'softly' }] : ['sleep', 'snore']),
        together(state) { state.isDay = true },
        winners: ({ isDay }) => isDay && [1],
      })`,
  })
  const told = (words) => output(`${words} --bots random`, { cwd, input: 'sleep\n' })
  for (const story of await Promise.all([told('play night.ts --seat 1'), told('replay night.ts --seat 3')])) {
    expect(story).toContain('seat 2 chooses in secret')
    expect(story).not.toContain('bite')
  }
  expect(await told('replay night.ts --seat 2')).toContain('seat 2: bite')
})
