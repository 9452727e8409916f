import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LANGUAGES, readEffect } from '../../src/adventure-town/text/dialects.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { deckBuilder, sheetWith } from './card-table.ts'

const PAGE = readFileSync(new URL('../../../../docs/card-text.md', import.meta.url), 'utf8')
const SHEET = sheetWith('')
const readCard = (text) => deckBuilder.cardText.read(SHEET, { ...SHEET.at(-1), text })

/** The rules that a section's tables show, in the rows that begin so. */
function shown(heading, row = '') {
  const section = PAGE.split('\n## ').find((each) => each.startsWith(heading))
  const rows = section.split('\n').filter((line) => line.startsWith(`| ${row}`))
  return [...rows.join().matchAll(/`([^`]*)`/g)].flatMap(([, text]) => (text.includes(' ') ? text : []))
}

test.each([
  ['In every game', '', readEffect],
  ['In every game', '', readCard],
  ['Adventure Town', '', readEffect],
  ['Card games', '', readCard],
  ['In house rules', 'Adventure Town', (text) => LANGUAGES.forHouse().read(text)],
  ['In house rules', 'Numbertown', (text) => numbertown.houseLanguage().read(text)],
])('the rules under "%s" are understood', (heading, row, read) => {
  const texts = shown(heading, row)
  expect(texts.length).toBeGreaterThan(9)
  expect(texts.flatMap((text) => read(text).problem ?? [])).toEqual([])
})

test("each of Adventure Town's times is understood", () => {
  const table = PAGE.slice(PAGE.indexOf('| time | is |')).split('\n\n')[0].split('\n').slice(2)
  const times = table.flatMap((row) => row.split('|')[1].trim().split(', '))
  expect(times.flatMap((time) => readEffect(`${time}: gain 1 coin`).problem ?? [])).toEqual([])
})
