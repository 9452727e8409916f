/** The moves that the rules allow a player, from its view alone, and the rule that says so. */
export function allowedMoves(view) {
  const { badges, map, 'gang.max': gangMax } = view.options
  const total = ({ seats }) => seats.reduce((sum, seat) => sum + badges[seat], 0)
  const plain = (...kinds) => kinds.filter(Boolean).map((kind) => ({ kind }))
  const own = view.side()
  const [met] = view.inSight()
  const playing = view.tick * view.options.tick >= view.options.scatter
  const leads = view.seat === own.leader && badges[view.seat] === Math.max(...own.seats.map((seat) => badges[seat]))
  switch (view.phase) {
    case 'offer':
      return [
        own.seats.length + met.seats.length <= gangMax ? plain('accept', 'refuse') : [],
        'a gang forms by consent, up to gang.max',
      ]
    case 'tag':
      return [
        playing && leads && total(own) >= total(met) ? plain('tag', 'spare') : [],
        'the higher side may tag, and at equal totals either',
      ]
    case 'standoff':
      return [
        total(own) === total(met) && own.seats.length > 1
          ? plain('stay', 'walk-off', met.seats.length < gangMax && 'join')
          : [],
        'in a standoff a gang member stays, walks off, or joins if gang.max allows',
      ]
    case 'admit':
      return [total(own) === total(met) ? plain('accept', 'refuse') : [], 'a defector must be accepted']
    case 'give':
      return [
        [...new Set(view.tokens())].map((token) => ({ kind: 'give', token })),
        'a loser gives any token that it carries',
      ]
    case 'pay': {
      const owed = view.meeting.owed.list().filter((seat) => view.meeting.first.has(seat))
      return [
        view.tokens().length < owed.length ? owed.map((seat) => ({ kind: 'pay', seat })) : [],
        'a loser with fewer tokens than debts chooses who gets them',
      ]
    }
  }
  const aimed = view
    .inSight()
    .flatMap((other) =>
      [
        playing && total(own) >= total(other) && 'chase',
        'flee',
        own.seats.length + other.seats.length <= gangMax && 'offer',
      ]
        .filter(Boolean)
        .map((kind) => ({ kind, seat: other.leader })),
    )
  return [
    [
      ...(leads ? [...plain('explore', 'wait', map.rows.join().includes('%') && 'hide'), ...aimed] : plain('follow')),
      ...(own.seats.length > 1 ? plain('leave', playing && 'betray') : []),
    ],
    'a side may chase a lower or an equal total, flee from any, and offer a gang up to gang.max; anyone may leave one',
  ]
}
