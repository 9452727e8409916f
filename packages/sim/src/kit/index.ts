/** All that a kit may use of townsim, besides the engine and the bots. `townsim/sim` exports every name here. */

export { has, highest, membersOf, sizeOf } from '@townsim/engine/bits'
export { numbersIn } from '@townsim/engine/language/language'
export type { Action } from '@townsim/engine/language/rule'
export type { Run } from '@townsim/engine/language/vocabulary'
export { HOUSE } from '@townsim/engine/language/vocabulary'
export { flavourIn, withoutFlavour } from '@townsim/engine/language/words'
export { type Declarations, isWhole } from '@townsim/engine/options'
export { plainForms } from '@townsim/engine/plain-forms'
export { type Answer, conclusion, type Finding } from '../schema/conclusion.ts'
export type { Bound, Conclusion, EstimateTable, Findings, Target } from '../schema/result.ts'
export { inTargetUnit, verdictConclusion } from '../schema/target.ts'
export type { Alphabet, Glyph, PictureRow } from '../sheets/alphabet.ts'
export { isCardText } from '../sheets/card-text.ts'
export { csvText, unescapeFormula } from '../sheets/csv.ts'
export { findPicture, pictureFit } from '../sheets/picture.ts'
export { STRUCTURED } from '../sheets/read.ts'
export { type Cell, namesASum, Problems, plainCells, type Spreadsheet, textOf } from '../sheets/spreadsheet.ts'
export { beyondChance } from '../statistics/claims.ts'
export { percent, plain, points, withError } from '../statistics/digits.ts'
export {
  difference,
  type Estimate,
  exactly,
  mapEstimate,
  margin,
  negated,
  UNKNOWN,
  wilson,
} from '../statistics/intervals.ts'
export { InputError } from '../text/errors.ts'
export { escapeHtml } from '../text/escape.ts'
export { parseBoolean, parseCount, parseNumber } from '../text/values.ts'
export { counted, didYouMean, endingOf, listed, orDidYouMean, quoted, slugOf, someOf } from '../text/words.ts'
export type { CardKind, KitCard } from './cards.ts'
export type { Evidence, Trial } from './evidence.ts'
export type {
  Counter,
  Counters,
  Explainer,
  Explanation,
  Probe,
  TableClaim,
} from './explainer.ts'
export type { Kit } from './kit.ts'
export type { Narrator, Say } from './narrator.ts'
export type { Inquiry, Question, Reply } from './question.ts'
export type { CardText, SheetBlock, SheetKind } from './sheet-kind.ts'
export { textBlocks } from './sheet-kind.ts'
