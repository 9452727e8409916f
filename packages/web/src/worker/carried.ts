// Runs the modules of a user's game, which the page has put before this script.

import * as bots from '@townsim/bots'
import * as engine from '@townsim/engine'
import type { Columns } from '@townsim/engine/plain/card-list'
import { adventureTownKit } from '@townsim/sim/games/adventure-town/kit'
import { numbertownKit } from '@townsim/sim/games/numbertown/kit'
import type { Exports } from '@townsim/sim/kit/bots'
import * as kit from '@townsim/sim/kit/index'
import { cardsIn } from '@townsim/sim/kit/plain/card-file'
import type { Source } from '@townsim/sim/plan/plan'
import type { CarriedGame } from '@townsim/sim/study/workbench'
import { InputError, RunError } from '@townsim/sim/text/errors'

type Load = (name: string) => unknown
type Body = (exports: Exports, module: { exports: Exports }, require: Load, jitiImport: Load) => Promise<void>

interface Module {
  exports: Exports
  loading?: Promise<void>
}

interface Carried {
  readonly files: CarriedGame['files']
  readonly bodies: Readonly<Record<string, Body>>
}

const GLOBAL = 'townsimCarried'

/** What a worker for this game runs first. */
export function preludeFor({ files }: CarriedGame): string {
  const bodies = Object.entries(files).flatMap(([url, { code }]) =>
    code === undefined
      ? []
      : `${JSON.stringify(url)}: async function (exports, module, require, jitiImport) {\n${code}\n}`,
  )
  return `self.${GLOBAL} = { files: ${JSON.stringify(files)}, bodies: { ${bodies.join(',\n')} } };\n`
}

export function bytesOf({ base64 }: { base64: string }): Uint8Array {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
}

const carried = (): Carried => Reflect.get(globalThis, GLOBAL)

function readCards(url: URL, columns: Columns): Promise<unknown> {
  const found = Object.entries(carried().files).find(
    ([each]) => decodeURIComponent(each) === decodeURIComponent(url.href.replace(url.hash, '')),
  )
  if (!found) throw new InputError(`${url.pathname.split('/').at(-1)}: this page does not carry that file.`)
  const [, file] = found
  return cardsIn(
    { name: file.name, bytes: bytesOf(file), worksheet: decodeURIComponent(url.hash.slice(1)) || undefined },
    columns,
  )
}

const OURS: Readonly<Record<string, object>> = {
  'townsim/engine': engine,
  'townsim/bots': bots,
  'townsim/sim': { ...kit, adventureTownKit, numbertownKit, readCards, RunError },
}

const modules = new Map<string, Module>()

/** `require` gets what a module has exported when it first waits, which for CommonJS is everything. */
function moduleAt(url: string): Module {
  const known = modules.get(url)
  if (known) return known
  const { files, bodies } = carried()
  const module: Module = { exports: {} }
  modules.set(url, module)
  const find = (name: string): Module => {
    if (Object.hasOwn(OURS, name)) return { exports: OURS[name] as Exports }
    const target = files[url].imports?.[name]
    if (target === undefined || !files[target]) throw new Error(`it imports ${name}, which this page does not carry`)
    return moduleAt(target)
  }
  const imported = async (name: string): Promise<Exports> => {
    const other = find(name)
    await other.loading
    return other.exports
  }
  if (bodies[url]) module.loading = bodies[url](module.exports, module, (name) => find(name).exports, imported)
  else module.exports = JSON.parse(new TextDecoder().decode(bytesOf(files[url])))
  return module
}

export async function importCarried({ path = '' }: Source): Promise<Exports> {
  const module = moduleAt(path)
  await module.loading
  return 'default' in module.exports ? module.exports : { default: module.exports }
}
