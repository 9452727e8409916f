/** By command, what its help shows, without `townsim`. */
export const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  review: [
    'review town.csv --save mended.csv',
    'review numbertown --out review.html',
    'review adventure-town town=old.csv,new.csv',
  ],
  price: ['price town.smithy.cost=15 --target 30min --save priced.csv', 'price ./my-game.ts cards=cards.csv'],
  run: ['run adventure-town players=3 --target 30min', 'run numbertown players=14 map=park'],
  sweep: ['sweep adventure-town quest.length=3,4,5 --target 30min', 'sweep numbertown gang.max=1,2,3,14 players=14'],
  tournament: ['tournament adventure-town --bots planner,rusher,tycoon,liner'],
  why: ['why adventure-town', 'why numbertown --out why.html', 'why adventure-town town.smithy.cost=4,2'],
  rulings: ['rulings adventure-town --target 30min'],
  tune: [
    'tune adventure-town quest.length=2..6 start.coins=0..6 --target 15min',
    'tune numbertown --target fair+lively',
  ],
  train: ['train adventure-town quest.length=5 --save five.bot.json'],
  exploit: ['exploit adventure-town town.guildhall.income=12', 'exploit numbertown --bots opportunist'],
  replay: ['replay adventure-town --game 7', 'replay numbertown --find comeback --out game.html'],
  play: ['play adventure-town --seat 2 --bots greedy'],
  describe: ['describe adventure-town', 'describe adventure-town --out town.csv --out grid.csv'],
}
