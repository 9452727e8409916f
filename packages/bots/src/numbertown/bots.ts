import type { NumbertownView, SeatView } from '@townsim/engine/numbertown/view'
import type { Bot } from '../bot.ts'
import { Diplomat, usualStance } from './diplomat.ts'
import { stanceNamed } from './stances.ts'
import { TacticPlayer } from './tactic-player.ts'
import { CARTEL, CONSPIRATOR, HIDER, HUNTER, ranksFor, type Tactic, TRAITOR } from './tactics.ts'

type Name = 'diplomat' | 'opportunist' | 'hunter' | 'hider' | 'conspirator' | 'traitor' | 'cartel' | 'merger'

function tacticBot(help: string, tactic: Tactic | null): Bot<SeatView> {
  return { help, create: ({ options }) => new TacticPlayer(ranksFor(options), tactic) }
}

/** Numbertown's own bots. `diplomat` is the sensible one. */
export const numbertownBots: Readonly<Record<Name, Bot<NumbertownView>>> = {
  diplomat: {
    help: 'an opportunist that also meets up, merges gangs against a stronger one, and leaves one that has stopped paying',
    create: ({ options }) => new Diplomat(ranksFor(options), usualStance),
  },
  opportunist: tacticBot('hunts, conspires, betrays or hides, as its badge and its tokens suggest', null),
  hunter: tacticBot('chases what it outranks and flees the rest', HUNTER),
  hider: tacticBot('keeps to cover and tags only what comes close', HIDER),
  conspirator: tacticBot('builds a gang that outranks the top badge, and stays loyal', CONSPIRATOR),
  traitor: tacticBot('conspires, and defects when it pays', TRAITOR),
  cartel: tacticBot('gangs only with the highest badges', CARTEL),
  merger: {
    help: 'merges gangs until its side holds most of the badge points, and stays loyal',
    create: ({ options }) => new Diplomat(ranksFor(options), () => stanceNamed('merger')),
  },
}
