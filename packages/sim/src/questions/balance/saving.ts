import { InputError } from '../../text/errors.ts'
import { listed } from '../../text/words.ts'
import type { Panel } from './panel.ts'

/** Refuses `--save`, before the work, for a game with no sheet of cards. */
export function checkSavable({ inquiry: { session }, cards }: Panel): void {
  if (session.settings.onSheet && !cards?.sheet)
    throw new InputError(
      `--save: ${session.info.title} has no sheet of cards to mend. Leave the flag out: any fix is given as options.`,
    )
}

/** Hands over the sheet as a panel has it, if it is wanted. It gives what must be said of the sheet. */
export async function saveSheet({ inquiry: { session }, cards, base, changes }: Panel): Promise<string[]> {
  const { settings, sheets, study, reader, call } = session
  const key = cards?.sheet
  if (!key || !settings.onSheet) return []
  const file = sheets.fileOf(key, study.fixed.find((choice) => choice.key === key)?.text)
  settings.onSheet(await call('rewriteSheet', { key, file, sheet: base.options[key] }))
  const apart = changes.flatMap(({ dial, to }) => (reader.sheetOfFigure(dial.key) === key ? [] : `${dial.key}=${to}`))
  if (apart.length > 0) return [`The saved sheet cannot hold ${listed(apart)}: give that beside it.`]
  return changes.length > 0 ? [] : ['The saved sheet has no fix in it.']
}
