import { exploit } from './exploit/question.ts'
import { price } from './price/question.ts'
import { review } from './review/question.ts'
import { rulings } from './rulings/question.ts'
import { run } from './run/question.ts'
import { sweep } from './sweep/question.ts'
import { tournament } from './tournament/question.ts'
import { train } from './train/question.ts'
import { tune } from './tune/question.ts'
import { why } from './why/question.ts'

/** The questions that can be asked of any game, by command. */
export const GENERAL = { review, run, sweep, tournament, why, rulings, tune, price, train, exploit }
