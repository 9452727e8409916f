import type { Result } from '../schema/result.ts'
import type { Session } from './session.ts'

/** What the options that a study sets, and its bots, mean. */
export function termsOf({ study, info, reader }: Session): Result['terms'] {
  const keys = new Set([...study.axes, ...study.named.flatMap(({ choices }) => choices)].map(({ key }) => key))
  const options = [...keys].map((term) => {
    const sheet = reader.sheetOfFigure(term)
    const [, thing, figure] = /^[^.]+\.(.+)\.([^.]+)$/.exec(term) ?? []
    const { type, help } = reader.declared(term)
    if (sheet) return { term, meaning: `the ${figure} of "${thing}" in the ${sheet}` }
    return { term, meaning: type === 'sheet' ? `the file that holds the ${term}` : help }
  })
  const bots = study.bots.map(({ name }) => ({
    term: name,
    meaning: info.bots[name]?.help ? `a bot: ${info.bots[name].help}` : '',
  }))
  const terms = [...new Map([...options, ...bots].map((each) => [each.term, each])).values()].filter(
    ({ meaning }) => meaning,
  )
  return terms.length > 0 ? terms : undefined
}
