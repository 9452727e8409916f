// Builds dist/workbench.html: one page with its script, its styles and the deck-builder inside.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'rolldown'

const LATER = /\bimport\('(\.[^']+|csv-parse\/sync)'\)/g

/**
 * A page has nothing to load later. Rolldown would wrap all that an `import()` reaches, the engine included, in functions
 * that turn its constants into variables.
 */
function importedAtOnce() {
  return {
    name: 'imported-at-once',
    transform(code, id) {
      if (!/packages.sim.src/.test(id)) return null
      const heads = []
      const body = code.replace(LATER, (_, path) => `Promise.resolve(later${heads.push(path)})`)
      return heads.map((path, at) => `import * as later${at + 1} from '${path}'\n`).join('') + body
    },
  }
}

async function script() {
  const { output } = await build({
    input: 'packages/web/src/main.ts',
    platform: 'browser',
    tsconfig: 'tsconfig.build.json',
    resolve: {
      alias: { linkedom: resolve('packages/web/src/page-dom.ts'), 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
    },
    transform: { jsx: { runtime: 'automatic', importSource: 'preact' }, define: { 'import.meta': '{}' } },
    optimization: { inlineConst: { mode: 'all' } },
    plugins: [importedAtOnce()],
    write: false,
    output: { format: 'iife', strict: true, minify: true, comments: false },
  })
  const [{ code, moduleIds }] = output
  // An HTML parser would end the script at some of these, and would replace a null.
  return { code: code.replace(/<(?=\/script|script|!--)/gi, '\\x3C').replaceAll('\0', '\\x00'), moduleIds }
}

/** Its policy forbids every request, and every script but its own. Workers inherit that. */
function page(code, licences) {
  const hash = createHash('sha256').update(code).digest('base64')
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'`
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>townsim</title>
<style>${readFileSync('packages/web/src/style.css', 'utf8').replace(/\s+/g, ' ')}</style>
</head>
<body>
<noscript>The workbench plays its games in your browser, so it needs JavaScript.</noscript>
<div id="app"></div>
<script type="text/plain" id="licences">${licences.replaceAll('<', '‹')}</script>
<script type="application/json" id="work"></script>
<script id="code">${code}</script>
</body>
</html>
`
}

/** It needs the rest of dist/, to carry a game as `townsim open` does. */
export async function buildWorkbench(licencesOf) {
  const { code, moduleIds } = await script()
  const { pageWithExample } = await import(pathToFileURL('dist/open.js').href)
  writeFileSync(
    'dist/workbench.html',
    await pageWithExample(
      page(code, licencesOf(moduleIds.filter((id) => !id.startsWith('\0')))),
      'examples/games/deck-builder.ts',
    ),
  )
}
