// Fails if a file of packages/sim/src imports from anywhere but its own folder and the layers below it, types included.
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix, sep } from 'node:path'

/** From the top down. Folders on one line do not import each other. */
const LAYERS = [
  ['cli', 'index.ts'],
  ['host.ts'],
  ['queue'],
  ['node'],
  ['games'],
  ['questions'],
  ['run', 'report'],
  ['result'],
  ['study', 'play'],
  ['kit'],
  ['plan', 'sheets'],
  ['schema'],
  ['statistics'],
  ['text'],
]

const PUBLIC_ONLY = "a built-in kit imports its own game, and otherwise only what a user's kit can"

const depthOf = (path) => LAYERS.findIndex((layer) => layer.includes(path.split('/')[0]))
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1]

function problemWith(file, target) {
  if (gameOf(file)) {
    const allowed = gameOf(target) === gameOf(file) || target === 'kit/index.ts'
    return !allowed && PUBLIC_ONLY
  }
  if (gameOf(target) && !['games/registry.ts', 'index.ts'].includes(file)) return 'only the registry names a game'
  const isBelow = target.split('/')[0] === file.split('/')[0] || depthOf(target) > depthOf(file)
  return !isBelow && 'it is not in a layer below'
}

function problemWithPackage(file, path) {
  const [scope, , folder] = path.split('/')
  if (scope !== '@townsim' || folder === undefined || folder === gameOf(file)) return false
  return gameOf(file) ? PUBLIC_ONLY : games.has(folder) && "only a game's folder knows its rules"
}

const root = process.argv[2] ?? join(import.meta.dirname, '../packages/sim/src')
const files = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'))
const games = new Set(files.map((name) => gameOf(name.replaceAll(sep, '/'))))
const problems = files.flatMap((name) => {
  const file = name.replaceAll(sep, '/')
  if (depthOf(file) < 0) return `${file} is in no layer`
  return [...readFileSync(join(root, name), 'utf8').matchAll(/(?:from|import) ?\(?'([^']+)'/g)].flatMap(([, path]) => {
    const problem = path.startsWith('.')
      ? problemWith(file, posix.join(posix.dirname(file), path))
      : problemWithPackage(file, path)
    return problem ? `${file} imports ${path}: ${problem}` : []
  })
})
for (const problem of problems) console.error(problem)
process.exitCode = problems.length > 0 ? 1 : 0
