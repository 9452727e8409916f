import type { NumbertownView, SeatView } from '@townsim/engine/numbertown/view'
import type { Bot } from '../bot.ts'
import { Diplomat, usualStance } from './diplomat.ts'
import { stanceNamed } from './stances.ts'
import { CARTEL, CONSPIRATOR, HIDER, HUNTER, ranksFor, type Tactic, TRAITOR } from './tactics.ts'
import { Townie } from './townie.ts'

type Name = 'diplomat' | 'opportunist' | 'hunter' | 'hider' | 'conspirator' | 'traitor' | 'cartel' | 'merger'

function townie(help: string, tactic: Tactic | null): Bot<SeatView> {
  return { help, create: ({ options }) => new Townie(ranksFor(options), tactic) }
}

/** Numbertown's own bots. `diplomat` is the sensible one. */
export const numbertownBots: Readonly<Record<Name, Bot<NumbertownView>>> = {
  diplomat: {
    help: 'an opportunist that also meets up, merges gangs against a stronger one, and leaves one that has stopped paying',
    create: ({ options }) => new Diplomat(ranksFor(options), usualStance),
  },
  opportunist: townie('hunts, conspires, betrays or hides, as its badge and its tokens suggest', null),
  hunter: townie('chases what it outranks and flees the rest', HUNTER),
  hider: townie('keeps to cover and tags only what comes close', HIDER),
  conspirator: townie('builds a gang that outranks the top badge, and stays loyal', CONSPIRATOR),
  traitor: townie('conspires, and defects when it pays', TRAITOR),
  cartel: townie('gangs only with the highest badges', CARTEL),
  merger: {
    help: 'merges gangs until its side holds most of the badge points, and stays loyal',
    create: ({ options }) => new Diplomat(ranksFor(options), () => stanceNamed('merger')),
  },
}
