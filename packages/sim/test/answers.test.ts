import { describe, expect, test } from 'vitest'
import { CASES, folderWith, output, result, townsim, variant } from './townsim.ts'

describe('games that never finish', () => {
  test('lead the rulings, and are an effect', async () => {
    const { rulings } = await result('rulings adventure-town town=sheets/three-heroes.csv --games 40', { cwd: CASES })
    expect(rulings.findings[0]).toMatch(/^With visit.match=both, no game finished/)
    expect(rulings.findings.join()).toContain('largest effects come from visit.match=both (100% never finish)')
    expect(rulings.tables[0].rows[0]).toMatchObject({ label: 'visit.match=both', remark: '100% never finish' })
  })

  test.each([
    ['tournament', 'adventure-town --bots planner,random'],
    ['grids', '--candidates 2'],
    ['tune', 'adventure-town start.coins=0..1 --target 30min'],
    ['why', 'adventure-town'],
  ])('lead %s', async (command, words) => {
    const { findings } = (await result(`${command} ${words} quest.length=12 --games 12`))[command]
    expect(findings[0]).toMatch(/(no game finished|rarely finishes).*stall/i)
    expect(findings.join()).not.toMatch(/no difference in skill|Skill matters/)
  })
})

describe('a limit', () => {
  const verdictOf = async (words) => (await variant(`run adventure-town ${words} --games 200`)).verdict

  test('that cuts games off before the target hides the answer', async () => {
    expect(await verdictOf('limit.rounds=15 --target 30min')).toMatchObject({
      answer: 'undecided',
      text: expect.stringMatching(/limit hides the answer.*cut off at 15 rounds, about 17 min.*Raise limit.rounds/),
      over: { value: null, low: 0 },
    })
  })

  test('hides nothing if it comes after the target, or spares enough games', async () => {
    expect((await verdictOf('limit.rounds=15 --target 15rounds')).answer).toBe('too-slow')
    expect((await verdictOf('limit.rounds=24 --target 30min')).answer).toBe('on-target')
  })
})

test.each(['fair', '19rounds'])(
  'an undecided %s says how many games would settle it, and mostly they do',
  async (target) => {
    const answers = []
    for (const seed of [1, 2, 3, 4, 5]) {
      const command = `run adventure-town --target ${target} --bots planner --seed ${seed} --games`
      const { verdict } = await variant(`${command} 30`)
      if (verdict.answer !== 'undecided') continue
      expect(verdict.text).toMatch(/^Undecided.*About [\d,]+ games should settle it/)
      answers.push((await variant(`${command} ${verdict.gamesToSettle}`)).verdict.answer)
    }
    expect(answers.filter((answer) => answer === 'on-target').length).toBeGreaterThan(2)
  },
)

test('tune says first that the defaults are on target', async () => {
  const { tune } = await result('tune adventure-town quest.length=5..7 --target 30min --games 100')
  expect(tune.findings[0]).toBe('No change is needed: the defaults are on target already.')
})

test('the command that runs a study again reads the same files', async () => {
  const town = (name) => `name,cost,income\n${name},1,1`
  const cwd = folderWith({
    'town.csv': town('Wrong'),
    'sub/town.csv': town('Right'),
    'sub/bot.js': 'export default { choose: (view, legal) => legal.at(0) }',
    'sub/s.yaml': 'game: adventure-town\ngames: 2\nbots: bot.js\noptions: { town: town.csv }',
  })
  const { reproduce } = await result('study sub/s.yaml', { cwd })
  expect((await variant(reproduce.replace('townsim ', ''), { cwd })).options.town[0].name).toBe('Right')
})

test.each(['--target 1..1h30min', 'pace.setup=1..1min30s'])(
  '%s is refused, since its start has no unit',
  async (words) => {
    expect(await townsim(`sweep adventure-town ${words}`)).toMatchObject({
      code: 2,
      err: expect.stringMatching(/unit/),
    })
  },
)

test('a seed that is written as the number 7.0 is seed 7', async () => {
  const study = (seed) => `{ "game": "adventure-town", "games": 1, "seed": ${seed} }`
  const cwd = folderWith({ 'a.json': study('7.0'), 'b.json': study('"7.0"') })
  expect([(await result('study a.json', { cwd })).seed, (await result('study b.json', { cwd })).seed]).toEqual([
    '7',
    '7.0',
  ])
})

test('what was not played is in the first lines of every format', async () => {
  const cwd = folderWith({ 'town.csv': 'name,cost,income,Colour\nInn,1,1,Fly' })
  const { notSimulated, warnings } = await result('run adventure-town town=town.csv --games 2 --out r.json', { cwd })
  expect([notSimulated, warnings]).toEqual([
    ['town.csv: the column "Colour" is not played.'],
    [expect.stringMatching(/^Too few buildings/)],
  ])
  const { render } = await import('../../../dist/sim.js')
  const saved = await result('report r.json', { cwd })
  const texts = await Promise.all(['text', 'md', 'csv', 'html'].map((format) => render(saved, format)))
  for (const command of ['describe', 'replay', 'play'])
    texts.push(await output(`${command} adventure-town town=town.csv`, { cwd }))
  for (const text of texts)
    expect(
      text
        .replace(/.*<main>|<figure>.*?<\/figure>/gs, '')
        .split('\n')
        .slice(0, 7)
        .join(),
    ).toMatch(/Colour.*is not played.*Too few/)
})
