// A deck-builder of the kind of Dominion (Donald X. Vaccarino), whose cards are all in its sheet. Each player starts with
// 7 of the cheapest treasure and 3 of the cheapest card that scores. Treasures play themselves. The game ends when the
// dearest victory card or any three piles have run out.
import { defineGame, type Pile, type Table } from 'townsim/engine'
import { readCards } from 'townsim/sim'

const kind = ['treasure', 'victory', 'action'] as const
const columns = { kind, cost: 'integer', coins: 'integer', points: 'integer', text: 'text' } as const
const cards = await readCards(new URL('deck-builder.csv', import.meta.url), columns)

type Card = Omit<(typeof cards.default)[number], 'quantity'>
type Move = 'done' | { play: Card } | { buy: Card }
type Player = Record<'deck' | 'hand' | 'play' | 'discard', Pile<Card>> & typeof TURN & { points: number; turns: number }

const TURN = { actions: 1, buys: 1, coins: 0, nextHand: 5, isBuying: false, mayBuy: true }
const inHand = (me: Player, kind: string) => me.hand.cards.filter((card) => card.kind === kind)
const byCost = (list: readonly Card[], kind: string) =>
  list.filter((card) => card.kind === kind && card.coins + card.points > 0).sort((a, b) => a.cost - b.cost)

function newHand(me: Player): Player {
  for (const pile of [me.play, me.hand]) pile.deal(me.discard, pile.size)
  me.deck.draw(me.hand, me.nextHand, me.discard)
  return Object.assign(me, TURN)
}

function score(state: { players: Player[] }, seat: number, { figure }: Pick<Table<unknown>, 'figure'>) {
  const { deck, hand, play, discard, points } = state.players[seat]
  const owned = [deck, hand, play, discard].flatMap((pile) => pile.cards)
  return owned.reduce((sum, card) => sum + figure(state, card, 'points', seat), points)
}

export default defineGame({
  name: 'deck-builder',
  players: { min: 1, max: 4 },
  options: { cards, rounds: 60 },
  setup({ options, players, seats, deck, hand, pile, trigger }) {
    const [[copper], victory] = [byCost(options.cards, 'treasure'), byCost(options.cards, 'victory')]
    if (!copper || !victory[0]) throw new Error('the sheet needs a treasure with coins and a victory card with points')
    const start: Card[] = [...Array(7).fill(copper), ...Array(3).fill(victory[0])]
    const copies = (list: readonly Card[], card: Card) => list.filter((each) => each === card)
    const spare = (card: Card) => pile(copies(options.cards, card).slice(players * copies(start, card).length))
    const piles = (seat: number) => ({ deck: deck(start), hand: hand<Card>(seat), play: pile(), discard: pile() })
    trigger('turn-start')
    return {
      players: seats.map((seat) => newHand({ ...piles(seat), ...TURN, points: 0, turns: 0 } as Player)),
      supply: Object.fromEntries([...new Set(options.cards)].map((card) => [card.name, spare(card)])),
      trash: pile<Card>(),
      prize: victory[victory.length - 1].name,
      isOver: false,
    }
  },
  text: {
    resources: ['coins', 'actions', 'buys', 'points'],
    piles: ['deck', 'hand', 'play', 'discard', 'trash', 'supply'],
    events: ['play', 'buy', 'gain', 'trash', 'discard', 'turn-start', 'turn-end'],
    playable: (card) => card.kind !== 'victory',
    on: { play: (state, card, { seat, figure }) => (state.players[seat].coins += figure(state, card, 'coins')) },
    verbs: {
      'draw {amount} fewer card* for your next hand': (s, { seat, amount }) => (s.players[seat].nextHand -= amount),
      'draw {amount} more card* for your next hand': (s, { seat, amount }) => (s.players[seat].nextHand += amount),
      'buy nothing this turn | can not buy [anything] this turn': (s, { seat }) => (s.players[seat].mayBuy = false),
    },
  },
  moves(state, { seat, figure }): Move[] {
    const me = state.players[seat]
    if (!me.isBuying) return ['done', ...inHand(me, 'action').flatMap((play) => (me.actions > 0 ? { play } : []))]
    const tops = Object.values(state.supply).flatMap((pile) => (pile.size && me.buys > 0 && me.mayBuy ? pile.top : []))
    return ['done', ...tops.filter((card) => figure(state, card, 'cost') <= me.coins).map((buy) => ({ buy }))]
  },
  play(state, move, { seat, figure, trigger, ask }) {
    const me = state.players[seat]
    if (move === 'done' && me.isBuying) {
      trigger('turn-end')
      ask('cleanUp')
    } else if (move === 'done' || 'play' in move) {
      Object.assign(me, move === 'done' ? { isBuying: true } : { actions: me.actions - 1 })
      for (const card of move === 'done' ? inHand(me, 'treasure') : [move.play]) {
        me.hand.give(card, me.play)
        trigger('play', card)
      }
    } else {
      Object.assign(me, { buys: me.buys - 1, coins: me.coins - figure(state, move.buy, 'cost') })
      state.supply[move.buy.name].deal(me.discard)
      for (const event of ['buy', 'gain']) trigger(event, move.buy)
    }
  },
  questions: {
    cleanUp: {
      play(state, _, { seat, players, endTurn, trigger }) {
        newHand(state.players[seat]).turns++
        const empty = Object.keys(state.supply).filter((name) => state.supply[name].size === 0)
        state.isOver = empty.length > 2 || empty.includes(state.prize)
        endTurn()
        if (!state.isOver) trigger('turn-start', undefined, (seat + 1) % players)
      },
    },
  },
  score,
  winners(state, turn) {
    if (!state.isOver) return turn.turn > turn.options.rounds * turn.players ? 'limit' : undefined
    const ranks = turn.seats.map((seat) => 1000 * score(state, seat, turn) - state.players[seat].turns)
    return turn.seats.filter((seat) => ranks[seat] === Math.max(...ranks))
  },
  length: ({ players }) => players[0].turns,
  unit: 'rounds',
})
