import type { Conclusion } from '../../schema/result.ts'
import { listed } from '../../text/words.ts'
import type { Panel } from './panel.ts'

function changesInWords({ changes }: Panel): string {
  return listed(changes.map(({ dial, to }) => `${dial.help} from ${dial.value} to ${to}`))
}

export function fixOf({ changes }: Panel): NonNullable<Conclusion['fix']> {
  return { options: Object.fromEntries(changes.map(({ dial, to }) => [dial.key, to])) }
}

export function confirmedBy(panel: Panel): string {
  return `on fresh games${panel.isTrained ? ', with players trained afresh' : ''}`
}

/** A problem with the changes that mend it. `then` is what the changed game's panel found, as a clause. A fix that an `earlier` problem has is not told again. */
export function withFix(problem: Conclusion, mended: Panel, then: string, earlier: readonly Conclusion[]): Conclusion {
  const fix = fixOf(mended)
  const twin = earlier.find((each) => JSON.stringify(each.fix) === JSON.stringify(fix))
  const how = twin ? `The fix for the ${twin.subject} mends this too` : `To mend it, change ${changesInWords(mended)}`
  return { ...problem, text: `${problem.text} ${how}: ${confirmedBy(mended)}, ${then}.`, fix }
}
