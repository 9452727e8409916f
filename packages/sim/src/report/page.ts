import { escapeHtml } from '../text/escape.ts'
import { signed } from './signature.ts'

const STYLE = `
:root { color-scheme: light; font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; background: #fff }
body { max-width: 70rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; line-height: 1.2; margin: .5rem 0 }
h2 { font-size: 1.15rem; margin: 2rem 0 .5rem; break-after: avoid }
.aside, figcaption, small { color: #555; font-size: .875rem }
.answer, .caution { border-left: 4px solid #0072b2; background: #f2f7fb; margin: .5rem 0; padding: .5rem .75rem }
.caution, .unsure { border-color: #b34700; background: #fdf3e7 }
.good { border-color: #00704f; background: #e7f5ee }
.bad { border-color: #b3001b; background: #fdeaec }
.mark { font-weight: bold; margin-right: .4em }
.overall { font-size: 1.2rem; line-height: 1.35; border-left-width: 8px; padding: .75rem 1rem }
p, ul, pre, #frame, .controls { max-width: 50rem }
.method { color: #444; font-size: .875rem }
.method h2:not(.part) { font-size: 1rem; margin: 1rem 0 .25rem }
.method .answer { background: none }
dl, dd { margin: 0 } dt { font-weight: bold } dd { margin-bottom: .3rem }
h2.part { font-size: 1.35rem; border-top: 2px solid #1a1a1a; padding-top: .75rem; margin-top: 2.5rem }
@media (min-width: 56rem) {
  .front:has(figure) { display: grid; grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 30rem); column-gap: 2rem }
  .front figure { grid-area: 1 / 2 / 3; margin: .5rem 0 }
}
figure { margin: 1rem 0; break-inside: avoid }
svg { display: block; max-width: 100%; height: auto }
figure svg { width: 32rem }
.scroll { overflow-x: auto; margin: .75rem 0; background: linear-gradient(to left, #fff 50%, #fff0) right / 2rem 100% no-repeat local, linear-gradient(to left, #0004, #0000) right / .75rem 100% no-repeat scroll }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: .2rem .5rem; text-align: left; border-bottom: 1px solid #ddd }
td.figure { white-space: nowrap }
th { vertical-align: bottom }
tbody th { font-weight: normal; min-width: 6rem; max-width: 22rem; overflow-wrap: break-word }
#frame text { stroke: #fff; stroke-width: .25em; paint-order: stroke }
tr { break-inside: avoid }
.figure { text-align: right }
pre { white-space: pre-wrap; background: #f5f5f5; padding: .75rem; font-size: .875rem }
.symbols { font-size: 1.6rem; line-height: 1.2; background: none; padding: 0; break-inside: avoid }
.controls { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; position: sticky; top: 0; background: #fff; padding: .5rem 0 }
.controls input { flex: 1 1 8rem; min-width: 0 }
button { font: inherit; padding: .3rem .7rem }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: .4rem; font-size: .875rem }
.card { border: 1px solid #ccc; border-radius: 4px; padding: .3rem .4rem }
.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr)) }
.chip, .die { display: inline-block; border: 1px solid #999; border-radius: 4px; padding: 0 .3rem; margin: .1rem }
.back { background: #e6e6e6 }
.owned { background: #dcecf7; border-color: #0072b2 }
.dice td { border: 1px solid #ddd; padding: 0 .25rem; text-align: center }
.gone { color: #666; background: #e6e6e6 }
.score { white-space: nowrap; margin-right: .5rem }
@media (max-width: 30rem) { h1 { font-size: 1.3rem } .overall { font-size: 1.05rem } table { font-size: .75rem } th, td { padding: .2rem .3rem } }
@media print { body { max-width: none } .scroll { overflow: visible; background: none } th, td, td.figure { white-space: normal; padding: .1rem .25rem; font-size: 8pt } .controls { display: none } }
`

/** One file that asks for nothing: its policy forbids every request, and every script but the one with this hash. */
export function page(title: string, body: string, scriptHash?: string): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:${scriptHash ? `; script-src 'sha256-${scriptHash}'` : ''}`
  return signed(
    (signature) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<meta name="generator" content="townsim">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
${body}
</main>
<!-- ${signature} -->
</body>
</html>
`,
  )
}
