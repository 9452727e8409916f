// Rewrites the parts of docs/ that come from the code. With --check it changes nothing, and fails if any is stale.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { adventureTown, numbertown } from '../dist/engine.js'

process.chdir(join(import.meta.dirname, '..'))

function table(head, rows) {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('')
}

/** The options as `describe` words them, so that the manual and the command cannot disagree. */
function options(game) {
  const text = execFileSync(process.execPath, ['dist/cli.js', 'describe', game.name], { encoding: 'utf8' }).replace(
    /\n {4}/g,
    ' ',
  )
  const rows = [...text.matchAll(/^ {2}- (\S+=.*?) \((\w+)\): (.*)$/gm)].map(([, setting, kind, help]) => [
    `\`${setting}\``,
    kind,
    help,
  ])
  return table(['option and default', 'kind', 'meaning and limits'], rows)
}

function metrics(game) {
  return table(
    ['metric', 'a game'],
    Object.entries(game.metrics).map(([name, { help }]) => [`\`${name}\``, help]),
  )
}

const files = { 'docs/study.schema.json': readFileSync('dist/study.schema.json', 'utf8') }
for (const game of [adventureTown, numbertown]) {
  const path = `docs/${game.name}.md`
  files[path] = readFileSync(path, 'utf8').replace(
    /(<!-- (\w+): .* -->\n)[\s\S]*?(?=<!-- end)/g,
    (_, mark, part) => mark + { options, metrics }[part](game),
  )
}
for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, content)
  else if (readFileSync(path, 'utf8') !== content) throw new Error(`${path} is stale: run npm run docs`)
}
