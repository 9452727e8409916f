import type { GameInfo, House, Source } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'
import { COMMA_OR_SPACE, splitAround } from '../text/values.ts'
import { quoted } from '../text/words.ts'
import type { Files } from './files.ts'
import { type FoundStudy, folderOf, isModulePath, type SessionSettings, type Typed } from './study.ts'

/** House rules are parted by commas, or by the spaces that PowerShell makes of them. A path may hold either. */
export function splitHouses(text: string, isFile: (name: string) => boolean): string[] {
  const spaced = splitAround(text.trim(), COMMA_OR_SPACE, isFile)
  return spaced.every((name) => name === 'none' || isFile(name)) ? spaced : splitAround(text, /,/, isFile)
}

/** Finds every house rule that a study names. They declare options, so they must be known before the rest is read. */
export async function findHouses(
  { options = {}, variants = {} }: FoundStudy,
  info: GameInfo,
  settings: SessionSettings,
  { files, findModule }: { files: Files; findModule(name: string, folder: string): Promise<Source> },
): Promise<House[]> {
  const houses: House[] = []
  for (const key of Object.keys(info.options).filter((each) => info.options[each].type === 'module')) {
    const folder = folderOf(settings, key)
    const swept: Typed | readonly Typed[] = options[key] ?? []
    const names = [
      typeof swept === 'string' ? splitHouses(swept, (name) => files.isFile(name, folder)) : swept,
      Object.values(variants).map((variant) => variant[key] ?? 'none'),
    ]
    for (const name of new Set(names.flat().map(String))) {
      if (name === 'none') continue
      if (!isModulePath(name))
        throw new InputError(`${key}: found ${quoted(name)}; it must be none, or the path of a .ts or .js module.`)
      houses.push({ ...(await findModule(name, folder)), key })
    }
  }
  return houses
}
