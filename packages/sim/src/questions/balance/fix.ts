import type { Conclusion } from '../../schema/result.ts'
import { listed } from '../../text/words.ts'
import type { Panel } from './panel.ts'

export function changesInWords({ changes }: Panel): string {
  return listed(changes.map(({ dial, to }) => `${dial.help} from ${dial.value} to ${to}`))
}

export function fixOf({ changes }: Panel): NonNullable<Conclusion['fix']> {
  return { options: Object.fromEntries(changes.map(({ dial, to }) => [dial.key, to])) }
}

export function confirmedBy(panel: Panel): string {
  return `on fresh games${panel.isTrained ? ', with players trained afresh' : ''}`
}

/** A problem with the changes that mend it. `then` is what the changed game's panel found, as a clause. */
export function withFix(problem: Conclusion, mended: Panel, then: string): Conclusion {
  const text = `${problem.text} To mend it, change ${changesInWords(mended)}: ${confirmedBy(mended)}, ${then}.`
  return { ...problem, text, fix: fixOf(mended) }
}
