// Big Money with two Witches.
import { money } from './dominion-money.ts'

export default money(2)
