import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { COMMANDS } from '../src/cli/commands.ts'
import { STUDY_SCHEMA } from '../src/games/study-schema.ts'
import { sha256 } from '../src/plan/key.ts'
import { PLAY_VERSION } from '../src/schema/version.ts'
import { ROOT, result } from './townsim.ts'

/** Programs are written against these names. Add to a list freely; never take from one. */
const words = (text) => text.trim().split(/\s+/).sort()

test.each([
  [
    'engine',
    'Actions OVER OptionError Random adventureTown apply checkGame copyInto legalActions numbertown startMatch HERO_NAMES RANKS SUITS rankOf suitOf LATER cardList defineGame',
    'AdventureTownOptions AdventureTownView Game Match NumbertownOptions NumbertownView Rank Suit Move NumbertownMove Building Grid Town Chooser AdventureTownHouse NumbertownHouse Pile PlainView Secret Table',
  ],
  [
    'bots',
    'adventureTownBots createPlayer defineBot flat loadBot mcts numbertownBots random searchWith',
    'Bot BotContext Evaluator Learner Player',
  ],
  [
    'sim',
    'InputError RunError render run adventureTownKit numbertownKit withError readCards',
    'Estimate Result RunSettings Study VariantResult Kit SheetKind Narrator Explainer Evidence OwnQuestion',
  ],
])('the exports of townsim/%s', async (name, values, types) => {
  expect(Object.keys(await import(join(ROOT, `dist/${name}.js`))).sort()).toEqual(words(values))
  const declared = readFileSync(join(ROOT, `dist/types/${name}/src/index.d.ts`), 'utf8')
  const names = [...declared.matchAll(/^export (?:type )?\{(.*)\}|^export (?:declare function|interface) (\w+)/gm)].map(
    ([, list, one]) => one ?? list.replace(/type |\w+ as |,/g, ' '),
  )
  expect(words(names.join(' '))).toEqual(words(`${values} ${types}`))
})

test('the commands and their flags', () => {
  const asking =
    'games seed bots no-rotate target check confidence json out workers precision checkpoint queue patience playtests watch'
  const flags = {
    ...Object.fromEntries(words('run sweep why tune').map((command) => [command, `${asking} second-opinion`])),
    tournament: asking,
    rulings: asking,
    train: `${asking} save`,
    exploit: `${asking} save training`,
    grids: `${asking} candidates save`,
    price: `${asking} save`,
    study: `${asking} candidates training save second-opinion game seat`,
    replay: 'find games seat deviate training game seed bots no-rotate json out workers patience',
    play: 'seat game seed bots no-rotate patience',
    check: 'games json patience',
    report: 'out json check target',
    describe: 'json out patience',
    worker: 'queue workers patience bots',
  }
  expect(Object.fromEntries(COMMANDS.map((command) => [command.name, Object.keys(command.flags).sort()]))).toEqual(
    Object.fromEntries(Object.entries(flags).map(([command, names]) => [command, words(names)])),
  )
  expect(STUDY_SCHEMA.fields.toSorted()).toEqual(
    words(
      '$schema format description command game options variants games seed bots rotate confidence target precision secondOpinion playtests questions flags candidates training number seat check out',
    ),
  )
})

test.each([
  [
    'adventure-town',
    `players quest.length start.crosses start.coins dice.each dice.order dice.spare quest.numbers quest.heroes quest.nudge quest.die
    quest.progress cell.pays line.plus-cell line.pays visit.match visit.income party.size deck.aces deck.jokers deck.stacking
    deck.early-joker limit.rounds town town.cost-shift grid pace.setup pace.round pace.turn start.inn house`,
    'planner greedy expert rusher tycoon liner random flat mcts learned',
    'decisions',
  ],
  [
    'numbertown',
    `players badges badges.from tokens scatter scatter.gangs play score immunity cooldown gang.max map tile tick sight speed.walk
    speed.run speed.spread stamina stamina.spread recovery roam attention house handicap ground`,
    'diplomat opportunist hunter hider conspirator traitor cartel merger random flat mcts learned',
    `decisions encounters encountersEach emptyEncounters tokensMoved gangsFormed upsets standoffs defections timeInGangs ranOut
    endOnNothing idleMinutes decidedMinute badgeCorrelation`,
  ],
])('the options, bots and metrics of %s', async (game, ...lists) => {
  const { options, bots, metrics } = await result(`describe ${game}`)
  expect([options, bots, metrics].map((each) => Object.keys(each).sort())).toEqual(lists.map(words))
  expect(Object.keys(bots.mcts.options).sort()).toEqual(words('iterations rollout horizon exploration blunder'))
})

test('PLAY_VERSION rises whenever the games change', async () => {
  const runs = [
    'adventure-town players=8 --bots planner,greedy,rusher,tycoon,liner,random,expert:iterations=3:training=200,mcts:iterations=3',
    'numbertown --bots opportunist,hunter,hider,conspirator,traitor,cartel,random,flat:iterations=3,diplomat,merger,learned:training=100',
  ]
  const played = await Promise.all(
    runs.map(async (run) =>
      (await result(`run ${run} --games 12`)).variants.map(({ length, metrics }) => [
        length.histogram,
        metrics.decisions.value,
      ]),
    ),
  )
  // Add a line for a new version; do not change an old one.
  const recorded = {
    1: 'ffc6205c3fd94149',
    2: 'ab6c6209628365d6',
    3: '9ce9b2c280f54bf8',
    4: '3817fbfd1979f20e',
    5: 'cbdb38b8f77ecb4b',
  }
  expect(sha256(JSON.stringify(played)).slice(0, 16)).toBe(recorded[PLAY_VERSION])
})
