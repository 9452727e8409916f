import type { Result } from '../schema/result.ts'
import type { Session } from './session.ts'

const BLUNDER = { term: 'blunder', meaning: "a bot's chance of making a random move at each decision" }

/** What is meant by each option that the study sets, and by each option or bot that these texts name. */
export function termsOf({ study, info, reader }: Session, texts: readonly string[]): Result['terms'] {
  const named = new Set(texts.flatMap((text) => text.match(/[\w.-]+(?==)/g) ?? []))
  const words = new Set(texts.flatMap((text) => text.match(/[\w-]+/g) ?? []))
  const set = [...study.axes, ...study.named.flatMap(({ choices }) => choices)].map(({ key }) => key)
  const options = [...set, ...Object.keys(info.options).filter((key) => named.has(key))].map((term) => {
    const sheet = reader.sheetOfFigure(term)
    const [, thing, figure] = /^[^.]+\.(.+)\.([^.]+)$/.exec(term) ?? []
    const { type, help } = reader.declared(term)
    if (sheet) return { term, meaning: `the ${figure} of "${thing}" in the ${sheet}` }
    return { term, meaning: type === 'sheet' ? `the file that holds the ${term}` : help }
  })
  const bots = Object.entries(info.bots).flatMap(([term, { help }]) =>
    help && (words.has(term) || study.bots.some(({ name }) => name === term))
      ? { term, meaning: `a bot: ${help}` }
      : [],
  )
  const all = [...options, ...bots, ...(named.has('blunder') ? [BLUNDER] : [])].filter(({ meaning }) => meaning)
  return all.length > 0 ? [...new Map(all.map((each) => [each.term, each])).values()] : undefined
}
