import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { STAND_IN_GRID, STAND_IN_TOWN } from '@townsim/engine/adventure-town/sheets'
import { MAPS } from '@townsim/engine/numbertown/maps'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { anyGrid, anyTown } from '../../engine/test/adventure-town/arbitrary.ts'
import { anyMap } from '../../engine/test/numbertown/arbitrary.ts'
import { gridSheet, pipsOf } from '../src/games/adventure-town/grid-sheet.ts'
import { townSheet } from '../src/games/adventure-town/town-sheet.ts'
import { mapSheet } from '../src/games/numbertown/map-sheet.ts'
import { STUDY_SCHEMA } from '../src/games/study-schema.ts'
import { decode } from '../src/sheets/decode.ts'
import { parseSheet } from '../src/sheets/read.ts'
import { parseStudy } from '../src/study/study-file.ts'
import { parseTarget } from '../src/study/target.ts'
import { InputError } from '../src/text/errors.ts'
import { parseCount, parseDuration, parseValue, valueText } from '../src/text/values.ts'
import { FIXTURES } from './townsim.ts'
import { workbook } from './workbook.ts'

const KINDS = { town: townSheet, grid: gridSheet, map: mapSheet }
const parse = (key, content, file = 'f.csv', sheet = undefined) =>
  parseSheet(KINDS[key], { key, name: file, bytes: Buffer.from(content), worksheet: sheet }).then(({ value }) => value)
const fixture = (key, file) => parse(key, readFileSync(join(FIXTURES, file)), file)
const HEAD = 'name,suit,rank,cost,income\n'
const TOWN_ROWS = [HEAD.trim().split(','), ...STAND_IN_TOWN.map(Object.values)]

test.each(readdirSync(join(FIXTURES, 'same')))('%s holds the stand-in', async (file) => {
  if (!file.startsWith('grid')) expect(await fixture('town', `same/${file}`)).toEqual(STAND_IN_TOWN)
  if (!file.startsWith('town')) expect(await fixture('grid', `same/${file}`)).toEqual(STAND_IN_GRID)
})

test.each([
  ['town-empty-cost.csv', /row 6, column cost: it is empty/],
  ['town-misspelt-suit.csv', /row 4, column suit: "clbus".*Did you mean clubs/],
  ['town-twice.csv', /rows 2 and 9: two buildings are named "Shrine"/],
  ['town-error-cell.xlsx', /sheet Town.*E3.*error #REF!/],
  ['grid-seven.csv', /row 3, column 5: "7" is not a face/],
  ['grid-ragged.csv', /row 4: 5 cells where the other rows have 6/],
  ['grid-unsaved-formula.xlsx', /sheet Dice.*C2.*no saved value/],
])('%s is refused at its place', async (file, message) => {
  const [key] = file.split('-')
  await expect(fixture(key, `refused/${file}`)).rejects.toThrow(new RegExp(`${file}.*${message.source}`))
})

test('any ordinary re-saving reads the same', async () => {
  const sheets = [
    ['town', TOWN_ROWS, STAND_IN_TOWN],
    ['grid', STAND_IN_GRID, STAND_IN_GRID],
    ['map', MAPS.building.rows.map((row) => [...row]), MAPS.building],
  ]
  const saving = fc.record({
    sheet: fc.constantFrom(...sheets),
    separator: fc.constantFrom(',', ';', '\t'),
    sepLine: fc.boolean(),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'bom', 'utf16', 'utf16be', 'latin1', 'xlsx'),
    title: fc.constantFrom(null, 'Sheet v3', 'Café, draft 2', '# notes'),
    left: fc.nat(2),
    gaps: fc.boolean(),
    quoted: fc.boolean(),
    padding: fc.constantFrom('', ' '),
    number: fc.constantFrom(
      String,
      (n) => `${n}.0`,
      (n) => `${n},00`,
    ),
    upper: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(saving, async ({ sheet: [key, cells, expected], separator, encoding, ...how }) => {
      const word = (cell, row, column) =>
        typeof cell === 'number'
          ? how.number(cell)
          : how.upper && (row === 0 || column > 0)
            ? (cell ?? '').toUpperCase()
            : (cell ?? '')
      const body = cells.flatMap((row, index) => [
        [...Array(how.left).fill(''), ...row.map((cell, column) => word(cell, index, column) + how.padding)],
        ...(how.gaps ? [[]] : []),
      ])
      const rows = [...(how.title ? [[how.title], []] : []), ...body]
      const line = (row) =>
        row.map((cell) => (how.quoted || cell.includes(separator) ? `"${cell}"` : cell)).join(separator)
      const text = [...(how.sepLine ? [`sep=${separator}`] : []), ...rows.map(line), ''].join(how.lineEnd)
      const wide = Buffer.from(`\ufeff${text}`, 'utf16le')
      const bytes = {
        utf8: text,
        bom: `\ufeff${text}`,
        utf16: wide,
        utf16be: Buffer.from(wide).swap16(),
        latin1: Buffer.from(text, 'latin1'),
        xlsx: workbook({ One: rows }),
      }
      expect(await parse(key, bytes[encoding], encoding === 'xlsx' ? 'f.xlsx' : 'f.csv')).toEqual(expected)
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  )
})

test.each([
  ['f.csv', 'Building,Hero,Price (coins),Income\nInn,Bard,3 coins,1'],
  ['f.csv', `${HEAD}Inn,Bard,,3,+1\n\nAll prices are drafts`],
  ['f.csv', `${HEAD}Inn,♠️,K,3,1`],
  ['f.yaml', 'buildings:\n  - { name: Inn, suit: Arcane, rank: king, cost: 3, income: 1 }'],
  ['f.yml', 'Inn: { hero: Bard, cost: 3.0, income: 1 }'],
  ['f.json', '[["name","suit","rank","cost","income"],["Inn","spades","king",3,1]]'],
])('%s, %j is the Inn', async (file, text) => {
  expect(await parse('town', text, file)).toEqual([{ name: 'Inn', suit: 'spades', rank: 'king', cost: 3, income: 1 }])
})

test.each([
  '464\n536',
  '4 6 4\n5 3 6',
  '⚃⚅⚃\n⚄⚂⚅',
  ',1,2,3\n1,4,6,4\n2,5,3,6',
  'A,B,C\n4,6,4\n5,3,6',
  'top,4,6,4,\nlow,5,3,6,a note',
])('%j is a grid', async (text) => {
  expect(await parse('grid', text)).toEqual([
    [4, 6, 4],
    [5, 3, 6],
  ])
})

describe('a short file is read in its own encoding', () => {
  const wide = (text) => Buffer.from(text, 'utf16le')
  const windows1252 = (text) => Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1')
  const encodings = {
    'UTF-8': (text) => Buffer.from(text),
    'UTF-16LE': (text) => wide(`\ufeff${text}`),
    'UTF-16BE': (text) => wide(`\ufeff${text}`).swap16(),
    'Windows-1252': windows1252,
  }
  test.each(Object.entries(encodings))('%s', async (_name, encode) => {
    for (const name of ['Bard’s', 'Año', 'Città', 'Smørrebrød', 'Þing', '½ price', '€5 shop']) {
      expect((await parse('town', encode(`${HEAD}${name},,,3,1`)))[0].name).toBe(name)
      expect(await parse('grid', encode(`${name}\n4,6\n5,3`))).toEqual([
        [4, 6],
        [5, 3],
      ])
    }
  })

  test('as is a town in UTF-16 with no byte-order mark', async () => {
    expect((await parse('town', wide(`${HEAD}Año,,,3,1`)))[0].name).toBe('Año')
  })

  test('as is a long one whose only accent comes last', async () => {
    const text = `${`${'a'.repeat(99)}\n`.repeat(9000)}é`
    for (const encode of [encodings['UTF-8'], windows1252]) expect(decode(encode(text), 'f.csv').slice(-2)).toBe('\né')
  })
})

test.each([
  '4,0;6,0\n5,0;3,0',
  '4,0\t6,0\n5,0\t3,0',
  'My grid\n\n4;6\n5;3',
  'Grid, v2, draft\n4;6\n5;3',
  `${'\n'.repeat(12)}4;6\n5;3`,
])('the separator of %j is found', async (text) => {
  expect(await parse('grid', text)).toEqual([
    [4, 6],
    [5, 3],
  ])
})

test('a map states its tile size', async () => {
  expect(await parse('map', 'Our park\ntile: 2,5 m\n\nB.#\n.%.')).toEqual({ rows: ['B.#', '.%.'], tile: 2.5 })
})

test.each([
  ['town', `${HEAD}Inn,,,3,0,1`, /row 2, column 6: "1" has no heading/],
  ['town', `${HEAD}Inn,,,"1,000",1`, /thousands or decimals/],
  ['town', `${HEAD}Inn,,,2.5,-1\nMill,jack,,x,`, /has 5 problems/],
  ['town', `${HEAD}Inn,#N/A,,3,1`, /row 2, column suit.*#N\/A/],
  ['town', `${HEAD}Inn,Bard,jack,3,1`, /another column says king/],
  ['town', `${HEAD}Inn,,,3,1\nMill,,,3,1\nTotal,,,6,2`, /row 4.*looks like a sum/],
  ['town', `${HEAD}Inn,,,3,1\nMill`, /row 3, column cost: it is empty/],
  ['town', `${HEAD}"Inn,,,3,1`, /row 2: a quotation mark/],
  ['town', 'name,suite,rank,cost,income\nInn,hearts,,3,1', /"hearts" is a suit, but its heading is "suite"/],
  ['town', 'name,cost,price,income\nInn,3,4,1', /could each be the cost/],
  ['town', HEAD + Array.from({ length: 65 }, (_, i) => `B${i},,,1,1`).join('\n'), /row 66.*limit is 64/],
  ['grid', '1,2,3\n4,,6\n1,2,3', /row 2, column 2: it is empty/],
  ['grid', '4,x,x\n4,5,6\n1,2,3', /row 1, column 2: "x" is not a face/],
  ['grid', '1,2\n34,5', /row 2, column 1: "34"/],
  ['grid', '123456123', /row 1, column 9.*at most 8 by 8/],
  ['map', 'B...\n...\n....', /row 2: 3 tiles where the other rows have 4/],
  ['map', 'B...\n..x.', /row 2, column 3: "x" is not a tile/],
  ['map', '....\n....', /no base camp/],
  ['map', 'Title\n\nB.#.\n..#.', /row 3, column 4: this part cannot be reached/],
  ['map', 'B'.padEnd(401, '.'), /row 1, column 401.*400 by 400/],
  ['map', `B\n${'.\n'.repeat(400)}`, /row 401.*400 by 400/],
])('a %s %j is refused', async (key, text, message) => {
  await expect(parse(key, text)).rejects.toThrow(message)
})

describe('a workbook', () => {
  const head = TOWN_ROWS[0]
  test('with two fitting sheets needs one to be named', async () => {
    const book = workbook({ Old: [head, ['Inn', '', '', 3, 1]], New: [head, ['Inn', '', '', 4, 1]] })
    await expect(parse('town', book, 'f.xlsx')).rejects.toThrow(/Old and New could each be the town.*town=f.xlsx#Old/)
    await expect(parse('town', book, 'f.xlsx', 'Nwe')).rejects.toThrow(/Did you mean New/)
    expect((await parse('town', book, 'f.xlsx', 'new'))[0].cost).toBe(4)
  })

  test('never reads an error or an unsaved formula as "no suit", and reads saved formulas and merged cells', async () => {
    const withSuit = (suit) =>
      parse(
        'town',
        workbook(
          {
            Town: [head, ['Inn', suit, '', { xml: '><f>1+2</f><v>2.9999999999999996</v>' }, 1], ['Mill', '', '', 3, 1]],
          },
          '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>',
        ),
        'f.xlsx',
      )
    await expect(withSuit({ xml: 't="e"><v>#N/A</v>' })).rejects.toThrow(/B2.*#N\/A/)
    await expect(withSuit({ xml: '><f>X1</f>' })).rejects.toThrow(/B2.*no saved value/)
    expect((await withSuit('clubs')).map(({ suit, cost }) => [suit, cost])).toEqual([
      ['clubs', 3],
      ['clubs', 3],
    ])
  })
})

describe('whatever we write reads back the same', () => {
  const anyName = fc.oneof(
    fc.constantFrom(
      '=1+1',
      "'=1",
      'a|b',
      '<b>',
      '"x", y;',
      '#REF!',
      '# one',
      '-',
      'Total',
      'name',
      '007',
      '\x1b[31m',
      '="x"',
      '---',
    ),
    fc.string({ unit: 'grapheme', minLength: 1 }),
  )
  test('a town', async () => {
    await fc.assert(
      fc.asyncProperty(anyTown, fc.array(anyName), async (town, names) => {
        const named = town.map((building, index) => ({ ...building, name: names[index] ?? building.name }))
        // Only a town that can be read at all is ever written.
        const read = await parse('town', JSON.stringify(named), 'f.json').catch(() => fc.pre(false))
        expect(await parse('town', townSheet.write(read))).toEqual(read)
        expect(read).toHaveLength(town.length)
        expect(await parse('town', stringify(town), 'f.yaml')).toEqual(town)
      }),
    )
  })

  test('a grid, as digits, pips or JSON', async () => {
    await fc.assert(
      fc.asyncProperty(anyGrid, async (grid) => {
        for (const [text, file] of [[gridSheet.write(grid)], [pipsOf(grid)], [JSON.stringify({ grid }), 'f.json']])
          expect(await parse('grid', text, file)).toEqual(grid)
      }),
    )
  })

  test('a map', async () => {
    await fc.assert(
      fc.asyncProperty(anyMap, fc.constantFrom({}, { tile: 2.5 }), async (rows, tile) => {
        const map = { ...rows, ...tile }
        for (const [text, file] of [[mapSheet.write(map)], [JSON.stringify(map), 'f.json']])
          expect(await parse('map', text, file)).toEqual(map)
      }),
    )
  })

  test('a time and a target', () => {
    const time = { type: 'duration', min: 0, max: 1e6 }
    fc.assert(fc.property(fc.nat(1e6), (tenths) => parseValue('t', time, valueText(time, tenths / 10)) === tenths / 10))
    for (const text of ['30 min', '100s', 'P90: 20..30 Rounds', '90s..2min'])
      expect(parseTarget(parseTarget(text, 'rounds').text, 'rounds')).toEqual(parseTarget(text, 'rounds'))
  })
})

test('times are read as people type them, and never without a unit', () => {
  expect(['30min', '30 min', '30m', '0.5h', '1800s', '30 Minutes', '0h 30min'].map(parseDuration)).toEqual(
    Array(7).fill(1800),
  )
  expect(['30', '1:30', '-5s', '5 parsecs', 'min', ''].map(parseDuration)).toEqual(Array(6).fill(undefined))
})

describe('any input gives a value or a clear error', () => {
  const pieces = [
    ...',;\t\n\n "\'|:-[]{}#%.B1234⚀*&<=?',
    'name',
    'cost',
    'income',
    'suit',
    'hearts',
    'sep=',
    'tile: ',
    '- ',
    ': ',
    '<<',
    '__proto__',
    'game: x\n',
    'options:\n ',
    'variants: ',
    HEAD,
  ]
  const soup = fc
    .array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' })
    .map((parts) => Buffer.from(parts.join('')))
  const samples = [
    townSheet.write(STAND_IN_TOWN.slice(0, 3)),
    gridSheet.write(STAND_IN_GRID),
    'B.#\n.%.',
    workbook({ Town: TOWN_ROWS.slice(0, 3) }),
  ].map((each) => Buffer.from(each))
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }))
    .map(([sample, edits]) => {
      const bytes = Buffer.from(sample)
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte
      return bytes
    })
  const anyBytes = fc.oneof(soup, soup, damaged, fc.uint8Array())
  const isClear = async (work) => {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      expect(error.message).toMatch(/^(f\.|--)/)
    }
  }
  const numRuns = 10 * fc.readConfigureGlobal().numRuns

  test.each(Object.keys(KINDS))('as a %s', async (key) => {
    await fc.assert(
      fc.asyncProperty(anyBytes, fc.constantFrom('f.csv', 'f.csv', 'f.yaml'), (bytes, file) =>
        isClear(() => parse(key, bytes, file)),
      ),
      { numRuns },
    )
  })

  test('as a study', async () => {
    await fc.assert(
      fc.asyncProperty(anyBytes, (bytes) => isClear(() => parseStudy(bytes, 'f.yaml', STUDY_SCHEMA))),
      { numRuns },
    )
  })

  test('as a flag', async () => {
    const typed = fc.array(fc.constantFrom(...'0159.,:-ehkmps ', '..', 'min', 'rounds')).map((parts) => parts.join(''))
    await fc.assert(
      fc.asyncProperty(typed, async (text) => {
        await isClear(() => expect(parseTarget(text, 'rounds').high).toBeLessThan(Infinity))
        await isClear(() => expect(Number.isInteger(parseCount('--games', text, 1, 1e9))).toBe(true))
      }),
      { numRuns },
    )
  })
})

test('the tiles packed into cells count against the limit on cells', async () => {
  await expect(parse('map', `${'.'.repeat(400)}\n`.repeat(2600))).rejects.toThrow(/limit of 1,000,000 cells/)
})
