import { render, run } from 'townsim/sim'

const result = await run({
  game: 'adventure-town',
  options: { 'quest.length': [3, 4, 5] },
  target: '30min',
  games: 2000,
})

for (const { label, verdict, length } of result.variants) console.log(label, verdict?.answer, length.median.value)
console.log(await render(result))
