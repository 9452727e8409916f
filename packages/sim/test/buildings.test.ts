import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith, output, result, townsim } from './townsim.ts'

const townOf = (rows, head = 'name,suit,rank,cost,income') => `${head}\n${rows.join('\n')}\n`
const HOUSES = Array.from({ length: 6 }, (_, index) => `House ${index + 1},,,4,1`)
const SMALL = 'players=2 quest.length=3'
const rowsOf = ({ tables }, name) => tables.find((table) => table.name === name).rows

describe('the ledger', () => {
  test('adds up to what the seats earn and claim', async () => {
    const cwd = folderWith({ 'town.csv': townOf([...HOUSES, 'Dear house,,,5,1']) })
    const { why } = await result('why adventure-town town=town.csv players=1 --games 200', { cwd })
    const bought = rowsOf(why, 'ledger').filter(({ values }) => values.returned)
    const sum = (key) => bought.reduce((all, { values }) => all + values.picked.value * values[key].value, 0)
    expect(sum('returned')).toBeCloseTo(
      rowsOf(why, 'coins').find(({ label }) => label === 'income').values.seat.value,
      2,
    )
    expect(sum('claims')).toBeCloseTo(4, 3)
    expect(rowsOf(why, 'ledger').map(({ remark }) => remark)).toEqual([
      ...Array(6).fill(undefined),
      expect.stringMatching(/^outdone by House 1/),
    ])
  })

  test('names an income of 99, and the coins that it leaves unspent', async () => {
    const { why } = await result('why adventure-town town.guildhall.income=99 --games 60')
    expect(why.findings.join('\n')).toMatch(/Far out of line: the Guildhall returns[^\n]*\nCoins lie unspent/)
  })

  test('names and ranks nothing among identical buildings, and says that their income hardly matters', async () => {
    const cwd = folderWith({ 'town.csv': townOf(Array.from({ length: 10 }, (_, index) => `House ${index + 1},,,4,0`)) })
    const { why } = await result(`why adventure-town town=town.csv ${SMALL} --games 500`, { cwd })
    expect(why.tooStrong).toEqual([])
    expect(rowsOf(why, 'buildings').map(({ label }) => label)).toEqual(rowsOf(why, 'ledger').map(({ label }) => label))
    expect(why.findings.join()).toMatch(/Income hardly matters/)
  })

  test('why names the Guildhall where it is a bargain', async () => {
    const { why } = await result(
      'why adventure-town town.cost-shift=6 town.guildhall.cost=7 town.guildhall.income=12 --games 2000 --workers 2',
    )
    expect(why.tooStrong).toEqual(['Guildhall'])
  })
})

describe('price', () => {
  const rows = [...HOUSES.map((row) => row.replace(',4,1', ',12,1,plain')), 'Mint,,,2,4,"shiny, new"', 'Folly,,,60,2,']
  const cwd = folderWith({ 'town.csv': `Draft 3\n${townOf(rows, 'Building,Suit,Rank,Price,Income,Art')}` })
  const price = (file, more = '') => result(`price town=${file} ${SMALL} --bots planner --games 600 ${more}`, { cwd })

  let first
  function priced() {
    first ??= price('town.csv', '--save priced.csv')
    return first
  }

  test('mends a bargain and a folly, keeps the other columns, and then leaves the town alone', async () => {
    const { changes, unmended } = (await priced()).price
    const [mint, folly] = changes
    expect([changes.map(({ building }) => building), unmended]).toEqual([['Mint', 'Folly'], []])
    expect([mint.to > mint.from, folly.to < folly.from]).toEqual([true, true])
    const [before, after] = ['town.csv', 'priced.csv'].map((name) => readFileSync(join(cwd, name), 'utf8'))
    expect(after).toBe(before.replace('Mint,,,2', `Mint,,,${mint.to}`).replace('Folly,,,60', `Folly,,,${folly.to}`))
    expect((await price('priced.csv')).price.changes).toEqual([])
  })

  test('gives up a change that would lose the target', async () => {
    const { variants } = await priced()
    const {
      price: kept,
      variants: [{ verdict }],
    } = await price('town.csv', `--target ${variants[1].length.median.value + 1}rounds`)
    expect(variants[0].length.median.value).toBeGreaterThan(variants[1].length.median.value + 1)
    expect([verdict.answer, kept.findings.join()]).toEqual(['on-target', expect.stringContaining('To keep the target')])
  })

  test('never writes over a sheet', async () => {
    expect(await townsim('price town=town.csv --save town.csv', { cwd })).toMatchObject({ code: 2, out: '' })
  })
})

test('a sweep of sheets lists the edits, and only what they moved', async () => {
  const cwd = folderWith({
    'a.csv': townOf([...HOUSES, 'Mill,,,30,1', 'Hut,,,9,0']),
    'b.csv': townOf([...HOUSES, 'Mill,,,3,1']),
    'c.csv': townOf([...HOUSES, 'Mill,,,31,1', 'Hut,,,9,0']),
  })
  const [b, c] = (
    await result(`sweep adventure-town town=a.csv,b.csv,c.csv ${SMALL} --games 300 --bots planner`, { cwd })
  ).changes.findings
  expect(b).toMatch(/Edits: Mill, cost from 30 to 3; Hut is removed\. .*moved beyond chance: Mill \(built in\) from 0/)
  expect(c).toMatch(/Edits: Mill, cost from 30 to 31\. Nothing moved/)
  expect(await output('sweep adventure-town town.smithy.cost=4,9 --games 200')).toMatch(/Smithy\s+\(built\s+in\)/)
})
