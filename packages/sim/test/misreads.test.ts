import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { gridSheet } from '../src/games/adventure-town/grid-sheet.ts'
import { townSheet } from '../src/games/adventure-town/town-sheet.ts'
import { mapSheet } from '../src/games/numbertown/map-sheet.ts'
import { parseSheet, ROWS_OF_TEXT } from '../src/sheets/read.ts'
import { CASES } from './townsim.ts'
import { workbook } from './workbook.ts'

const KINDS = { town: townSheet, grid: gridSheet, map: mapSheet, cards: ROWS_OF_TEXT }
const parse = (key, content, name = 'f.csv') => parseSheet(KINDS[key], { key, name, bytes: Buffer.from(content) })
const read = (key, name) => parse(key, readFileSync(join(CASES, 'sheets', name)), name)
const HEAD = ['name', 'suit', 'rank', 'cost', 'income']

test.each([
  ['inline-twice.xlsx', [3]],
  ['workbook2.xlsx', [3]],
  ['big-other-sheet.xlsx', [3, 3, 3, 3]],
  ['town.ods', [2]],
])('%s has the costs %j', async (name, costs) => {
  expect((await read('town', name)).value.map(({ cost }) => cost)).toEqual(costs)
})

test.each([
  ['town', 'formula-zero.xlsx', /D2.*formula with no saved value/],
  ['town', 'bad-crc.xlsx', /it is damaged/],
  ['town', 'date.xlsx', /D2.*has become a date.*2026-03-04/],
  ['town', 'hidden-row.xlsx', /row 3: it is hidden/],
  ['cards', 'div0.csv', /row 3, column 3: it holds the error #DIV/],
  ['town', 'header.csv', /no name column[\s\S]*no cost column/],
  ['map', 'stagger.txt', /row 4: its tiles do not line up/],
  ['map', 'map.yaml', /line 2.*comment; put each row in quotes/],
])('the %s %s is refused', async (key, name, message) => {
  await expect(read(key, name)).rejects.toThrow(message)
})

test('a column that is not played is told of', async () => {
  expect(
    (await parse('town', 'name,cost,income,Text,Effect\nInn,1,1,Warm beds.,Nudges are free')).notSimulated,
  ).toEqual(['f.csv: the column "Text" is not played.'])
})

test.each([
  ['town', `${HEAD}\nInn,,,3,1\n\nThe Old Mill`, 'notSimulated', /row 4: "The Old Mill" is taken for a note/],
  ['town', `${HEAD}\nInn,,,3,1,,rare`, 'notSimulated', /column 7: it has no heading/],
  ['map', '~~~~\nB...\n....', 'notSimulated', /row 1: "~~~~" is not played/],
  ['map', 'B,.,.\n.,.,.\nW,W,W', 'notSimulated', /row 3: "W W W" is not played/],
  ['map', 'B,.,.,lake\n.,.,.,lake', 'notSimulated', /column 4.*"lake"/],
])('a %s %j has a remark', async (key, text, kind, remark) => {
  expect((await parse(key, text))[kind]).toEqual([expect.stringMatching(remark)])
})

test.each([
  ['town', `Mill,,,2,1\n${HEAD}\nInn,,,3,1`, /row 1: "Mill, 2, 1" looks like a building, and is above the header/],
  ['map', 'B,.,,.\n.,.,,.', /blank after column 2/],
  ['map', 'B. ..\n.. ..', /blank after column 2/],
  ['grid', '1,2\n3,4\n\n5,6\n1,2', /blank after row 2/],
  ['grid', '2,1,\n3,4,\n5,6,', /one of its 3 columns is blank/],
  ['grid', '1 2 3 4 5 6\n3 3 1 6 2 5\n4 1 1 2 6 6', /row 1: 1 2 3 4 5 6 could be a heading or faces; delete it/],
  ['grid', '1 5\n2 5\n3 1\n4 6', /column 1: 1 2 3 4 could be a heading/],
  ['cards', 'a;b,c\nd;e,f', /by its semicolons or by its commas.*sep=,/],
])('a %s %j could mean two things, and is refused', async (key, text, message) => {
  await expect(parse(key, text)).rejects.toThrow(message)
})

test.each([
  ['town', `Our town\n\n${HEAD}\nInn,,,3,1\n,,,,`],
  ['map', 'Our park\n\n  B . #\n\n  . . .  '],
  ['town', `\`\`\`csv\n${HEAD}\nInn,,,3,1\n\`\`\`\n`],
  ['cards', 'name;cost\nWell;2,5'],
  ['cards', '1,5;2,5\n3,5;4,5'],
])('a %s %j has none', async (key, text) => {
  expect(await parse(key, text)).toMatchObject({ notSimulated: [], warnings: [] })
})

test.each([
  ['f.txt', 'B..\n ...\n...'],
  ['f.txt', 'B. .\n. ..\n.. .'],
  ['f.yaml', 'map: |\n  B..\n   ...\n  ...'],
  ['f.csv', ',B,.\n,.,.\n.,.'],
  ['f.xlsx', workbook({ Map: [['B..'], ['', '...'], ['...']] })],
])('a map whose rows do not line up is refused (%#)', async (name, content) => {
  await expect(parse('map', content, name)).rejects.toThrow(/do not line up/)
})

describe("a user's game", () => {
  test('gets the cells of the separator that parses', async () => {
    expect((await read('cards', 'semis.csv')).value.map((row) => row.length)).toEqual([3, 3, 3, 3, 3])
    expect((await parse('cards', 'name\nWell; old\nMill\nBarn')).value).toEqual([
      ['name'],
      ['Well; old'],
      ['Mill'],
      ['Barn'],
    ])
    expect((await parse('cards', '"a, b" ;c\n"d" ;e')).value).toEqual([
      ['a, b', 'c'],
      ['d', 'e'],
    ])
  })
})

describe('an xlsx', () => {
  const inn = (name) => workbook({ Town: [HEAD, [name, '', '', 3, 1]] })
  const repacked = (book, change) => zipSync(Object.fromEntries(Object.entries(unzipSync(book)).map(change)))

  test('is read in any case and encoding', async () => {
    const wide = ([name, xml]) => [name.toUpperCase(), Buffer.from(`\ufeff${Buffer.from(xml)}`, 'utf16le')]
    expect((await parse('town', repacked(inn('Café'), wide), 'f.xlsx')).value[0].name).toBe('Café')
  })

  test('has no phonetic guide in its names', async () => {
    const xml = 't="inlineStr"><is><r><t>宿</t></r><r><t>屋</t></r><rPh sb="0" eb="2"><t>ヤドヤ</t></rPh></is>'
    expect((await parse('town', inn({ xml }), 'f.xlsx')).value[0].name).toBe('宿屋')
  })

  test('whose sheet is missing is damaged, and not empty', async () => {
    const lost = repacked(inn('Inn'), ([name, xml]) => [name.replace('s0', 'gone'), xml])
    await expect(parse('town', lost, 'f.xlsx')).rejects.toThrow(/damaged/)
  })
})

describe('an ods', () => {
  const cell = (text, attributes = '') => `<t:table-cell ${attributes}><x:p>${text}</x:p></t:table-cell>`
  const ods = (...rows) =>
    zipSync({
      'content.xml': strToU8(
        `<o><t:table t:name="Town"><t:table-row>${HEAD.map((text) => cell(text)).join('')}</t:table-row>${rows.join('')}` +
          '<t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="16384"/></t:table-row></t:table></o>',
      ),
    })
  const row = (name, cost, attributes = '') =>
    `<t:table-row ${attributes}>${name}<t:table-cell t:number-columns-repeated="2"/>${cost}</t:table-row>`
  const twos = cell('2.0', 'o:value-type="float" o:value="2" t:number-columns-repeated="2"')

  test('has repeated cells, styled text, comments and hidden rows', async () => {
    const name =
      '<t:table-cell><o:annotation><x:p>Too cheap?</x:p></o:annotation><x:p>Old<x:s/><x:span>Inn</x:span></x:p></t:table-cell>'
    expect((await parse('town', ods(row(name, twos)), 'f.ods')).value).toMatchObject([
      { name: 'Old Inn', suit: null, cost: 2, income: 2 },
    ])
    await expect(parse('town', ods(row(name, twos, 't:visibility="collapse"')), 'f.ods')).rejects.toThrow(
      /row 2: it is hidden/,
    )
  })

  test.each([
    ['t:formula="of:=1/0" o:value-type="float" o:value="0"', '#DIV/0!', /error #DIV\/0!/],
    ['t:formula="of:=1+1"', '', /no saved value/],
    ['o:value-type="date" o:date-value="2026-03-04"', '3/4', /become a date/],
  ])('refuses a cost of %s', async (attributes, text, message) => {
    await expect(parse('town', ods(row(cell('Inn'), cell(text, attributes) + cell(1))), 'f.ods')).rejects.toThrow(
      message,
    )
  })
})
