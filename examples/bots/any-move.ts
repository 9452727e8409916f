import type { Player } from 'townsim/bots'

/** The shortest bot that there is, for any game. */
export default { choose: (_view, legal, random) => legal.pick(random) } satisfies Player
