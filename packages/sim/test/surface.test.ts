import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { COMMANDS } from '../src/cli/commands.ts'
import { STUDY_SCHEMA } from '../src/games/study-schema.ts'
import { sha256 } from '../src/plan/key.ts'
import { PLAY_VERSION } from '../src/schema/version.ts'
import { ROOT, result } from './townsim.ts'

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))

const MANUAL = ['README.md', ...filesIn('docs', '.md')]
  .filter((page) => !page.endsWith('architecture.md'))
  .map(read)
  .join('\n')
const CODE_SPANS = [...MANUAL.replace(/```[\s\S]*?```/g, '').matchAll(/`([^`]+)`/g)].map(([, span]) => span)

/** Shown in the manual as code, but a word in a sheet, a name in another program, or a part of an example. */
const NOT_OURS = `Any Heart Holy Seat Simulate sep key cards purse coins
  allow-git disable-wasm-trap-handler bind port tls-port tls-cert-file tls-key-file tls-auth-clients`.split(/\s+/)

const spansLike = (pattern) => CODE_SPANS.flatMap((span) => pattern.exec(span)?.[0] ?? [])

function expectToExist(shown, existing) {
  expect(shown.length).toBeGreaterThan(0)
  expect([...new Set(shown)].filter((name) => !existing.includes(name) && !NOT_OURS.includes(name))).toEqual([])
}

/** Its values and its types. */
function exportsOf(entry, file = 'index') {
  const text = read(`dist/types/${entry}/src/${file}.d.ts`)
  const lists = text.matchAll(/^export (?:type )?\{([^}]*)\}|^export (?:declare \w+|interface|type) (\w+)/gm)
  const wholes = text.matchAll(/^export \* from '(.*)\.[jt]s'/gm)
  return [
    ...[...lists].flatMap(([, list, one]) => one ?? list.replace(/type |\w+ as /g, '').match(/\w+/g)),
    ...[...wholes].flatMap(([, path]) => exportsOf(entry, path)),
  ]
}

describe('whatever the manual shows exists', async () => {
  const ENTRIES = ['engine', 'bots', 'sim']
  const games = [await result('describe adventure-town'), await result('describe numbertown')]
  const declared = (part) => games.flatMap((game) => Object.keys(game[part]))

  test.each(ENTRIES)('imports from townsim/%s', (entry) => {
    const lists = MANUAL.match(new RegExp(`(?<=^import (type )?\\{)[^}]*(?=\\} from 'townsim/${entry}')`, 'gm'))
    expectToExist(lists.join().replaceAll('type ', '').match(/\w+/g), exportsOf(entry))
  })

  test('types and constants', () => {
    expectToExist(
      spansLike(/^(?!NODE_|XDG_|TOWNSIM_)([A-Z][a-z]\w*|[A-Z]+_[A-Z_]+|[A-Z]{4,}S)$/),
      ENTRIES.flatMap((entry) => exportsOf(entry)),
    )
  })

  test('functions, hooks, fields and metrics', () => {
    const declarations = filesIn('dist/types', '.d.ts').map(read).join('\n')
    const names = declarations.replace(/\/\*[\s\S]*?\*\//g, '').match(/\w+/g)
    expectToExist(spansLike(/^([a-z]+[A-Z]\w*$|[a-z]\w*(?=\())/), [...names, ...declared('metrics')])
  })

  test('commands and flags', () => {
    const commands = COMMANDS.map(({ name }) => name)
    expectToExist(spansLike(/(?<=^townsim )[a-z]+/), [...commands, 'completion'])
    const flags = COMMANDS.flatMap((command) => Object.keys(command.flags))
    expectToExist(MANUAL.match(/(?<=(?<![\w-])--)[a-z][a-z-]*/g), [...flags, 'help', 'version'])
  })

  test('options and bots', () => {
    // Seats and buildings have options by their numbers and names, which `describe` does not list.
    const options = spansLike(/^[a-z][\w.-]*(?==)/).filter((name) => !/^(seat|town)\.\w+\./.test(name))
    expectToExist(options, declared('options'))
    const botTables = MANUAL.match(/^\| bot \|.*\n\|-.*\n(\|.*\n)+/gm).join('')
    expectToExist(botTables.match(/(?<=^\| `)[a-z]+\b(?![./])/gm), declared('bots'))
  })

  test('the fields of a study', () => {
    const [sentence] = /The fields are [\s\S]*?\. /.exec(read('docs/your-own-files.md'))
    expectToExist(sentence.replace(/for `replay` and `play`/, '').match(/(?<=`)\w+(?=`)/g), STUDY_SCHEMA.fields)
  })
})

test('the manual shows every flag, and every value that is exported', async () => {
  const flags = COMMANDS.flatMap((command) => Object.keys(command.flags)).map((flag) => `--${flag}`)
  const modules = await Promise.all(['engine', 'bots', 'sim'].map((entry) => import(join(ROOT, `dist/${entry}.js`))))
  const shown = new Set(MANUAL.match(/--[a-z-]+|\w+/g))
  expect([...flags, ...modules.flatMap(Object.keys)].filter((name) => !shown.has(name))).toEqual([])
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
    6: '5a3cade214f2a154',
    7: '813cb4e6a298d9b6',
    // Only games with card text differ.
    8: '813cb4e6a298d9b6',
    9: '0ce7b968ade12658',
    10: '39ac1f084d667662',
  }
  expect(sha256(JSON.stringify(played)).slice(0, 16)).toBe(recorded[PLAY_VERSION])
})
