import { TEXT_HOUSE } from '@townsim/engine/house-rule'
import type { GameInfo, House, Source } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'
import { COMMA_OR_SPACE, splitAround } from '../text/values.ts'
import { quoted } from '../text/words.ts'
import type { Files } from './files.ts'
import { isHouseText, readHouseText, rulesTabOf } from './house-text.ts'
import { type FoundStudy, folderOf, isModulePath, type SessionSettings, type Typed } from './study.ts'

/** House rules are parted by commas, or by the spaces that PowerShell makes of them. A path may hold either. */
export function splitHouses(text: string, isFile: (name: string) => boolean): string[] {
  const spaced = splitAround(text.trim(), COMMA_OR_SPACE, isFile)
  return spaced.every((name) => name === 'none' || isFile(name)) ? spaced : splitAround(text, /,/, isFile)
}

/** A workbook's Rules tab is played with its cards, unless the study says which house rules to play. */
export async function withRulesTab(
  study: FoundStudy,
  info: GameInfo,
  settings: SessionSettings,
  files: Files,
): Promise<FoundStudy> {
  const { options = {}, variants = {} } = study
  const settingsOf = (key: string): unknown[] =>
    [options, ...Object.values(variants)].flatMap((each) => each[key] ?? [])
  if (settingsOf('house').length > 0 || (info.options.house?.type ?? 'module') !== 'module') return study
  const tabs = new Set<string>()
  let isEverywhere = true
  for (const key of Object.keys(info.sheets)) {
    const folder = folderOf(settings, key)
    const names = settingsOf(key).flatMap((text) =>
      splitAround(String(text), /,/, (name) => files.isFile(name, folder)),
    )
    const found = await Promise.all(names.map((name) => rulesTabOf(name, folder, files)))
    for (const tab of found) if (tab) tabs.add(files.typed(tab, folder))
    isEverywhere &&= !found.some(Boolean) || (found.every(Boolean) && options[key] !== undefined)
  }
  const [tab, other] = tabs
  if (tab && (other || !isEverywhere))
    throw new InputError(
      `${tab}: only some of the sheets come with these house rules. Say which to play, as house=${tab}, or house=none.`,
    )
  return tab ? { ...study, options: { ...options, house: tab } } : study
}

/** Finds every house rule that a study names. They declare options, so they must be known before the rest is read. */
export async function findHouses(
  { options = {}, variants = {} }: FoundStudy,
  info: GameInfo,
  settings: SessionSettings,
  { files, findModule }: { files: Files; findModule(name: string, folder: string): Promise<Source> },
): Promise<House[]> {
  const houses: House[] = []
  const declared = { house: TEXT_HOUSE, ...info.options }
  for (const [key] of Object.entries(declared).filter(([, { type }]) => type === 'module')) {
    const folder = folderOf(settings, key)
    const swept: Typed | readonly Typed[] = options[key] ?? []
    const names = [
      typeof swept === 'string'
        ? splitHouses(swept, (name) => files.isFile(name.replace(/#[^#,]*$/, ''), folder))
        : swept,
      Object.values(variants).map((variant) => variant[key] ?? 'none'),
    ]
    for (const name of new Set(names.flat().map(String))) {
      if (name === 'none') continue
      if (key === 'house' && isHouseText(name)) houses.push(await readHouseText(name, key, folder, files))
      else if (isModulePath(name)) houses.push({ ...(await findModule(name, folder)), key })
      else
        throw new InputError(
          `${key}: found ${quoted(name)}; it must be none, a .txt file of rules in English, a workbook, or a .ts or .js module.`,
        )
    }
  }
  return houses
}
