// The texts, their meanings and their rewordings are model-written. Each reading on record was checked against its meaning.
import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { LANGUAGES, readEffect } from '../../src/adventure-town/text/dialects.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { deckBuilder, sheetWith } from './card-table.ts'

const SHEET = sheetWith('')
const READERS = {
  buildings: (text) => readEffect(text),
  'deck-cards': (text) => deckBuilder.cardText.read(SHEET, { ...SHEET.at(-1), text }),
  'house-rules': (text, game) => (game === 'Numbertown' ? numbertown.houseLanguage() : LANGUAGES.forHouse()).read(text),
}
const SETS = ['first', 'second'].flatMap((set) => Object.keys(READERS).map((kind) => [set, kind]))
const rowsOf = (set, kind) =>
  parse(readFileSync(new URL(`texts/${set}-${kind}.csv`, import.meta.url)), { columns: true })
const isPlayable = ({ meaning }) => !meaning.startsWith('unplayable')

test.each(SETS)('the %s %s are read as on record, and none that is unplayable is read at all', async (set, kind) => {
  const read = rowsOf(set, kind).map((row) => ({ ...row, understood: READERS[kind](row.text, row.game).text }))
  expect(read.filter((row) => !isPlayable(row) && row.understood)).toEqual([])
  const record = read.flatMap(({ text, understood }) => (understood ? `${text}\n  ${understood}\n` : []))
  await expect(record.join('')).toMatchFileSnapshot(`texts/${set}-${kind}.txt`)
})

test.each(SETS)('four in five of the %s %s can be said', (set, kind) => {
  const rows = rowsOf(set, kind).filter(isPlayable)
  const said = rows.filter((row) => row.said && READERS[kind](row.said, row.game).rules.length > 0)
  expect(said.length / rows.length).toBeGreaterThanOrEqual(0.8)
})
