import type { NumbertownOptions } from '@townsim/engine/numbertown/options'
import type { NumbertownView, SeatView } from '@townsim/engine/numbertown/view'
import type { Bot } from '../bot.ts'
import { CARTEL, CONSPIRATOR, HIDER, HUNTER, Ranks, type Tactic, TRAITOR } from './tactics.ts'
import { Townie } from './townie.ts'

type Name = 'opportunist' | 'hunter' | 'hider' | 'conspirator' | 'traitor' | 'cartel'

function townie(help: string, tactic: Tactic | null): Bot<SeatView> {
  return {
    help,
    create(context) {
      const { badges, score } = context.options as NumbertownOptions
      return new Townie(new Ranks(badges, score === 'sum'), tactic)
    },
  }
}

/** Numbertown's own bots. `opportunist` is the sensible one. */
export const numbertownBots: Readonly<Record<Name, Bot<NumbertownView>>> = {
  opportunist: townie('hunts, conspires, betrays or hides, as its badge and its tokens suggest', null),
  hunter: townie('chases what it outranks and flees the rest', HUNTER),
  hider: townie('keeps to cover and tags only what comes close', HIDER),
  conspirator: townie('builds a gang that outranks the top badge, and stays loyal', CONSPIRATOR),
  traitor: townie('conspires, and defects when it pays', TRAITOR),
  cartel: townie('gangs only with the highest badges', CARTEL),
}
