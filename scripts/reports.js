// Runs the studies in reports/ that are named, or else those that are stale, and writes their results beside them.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { fingerprintOf, REPORTS, STUDIES } from './fingerprint.js'

process.chdir(REPORTS)
const named = process.argv.slice(2)
const fingerprints = JSON.parse(readFileSync('fingerprints.json', 'utf8'))

for (const study of named.length > 0 ? named : STUDIES) {
  if (named.length === 0 && fingerprints[study] === (await fingerprintOf(study))) continue
  const outs = ['md', 'html'].flatMap((format) => ['--out', study.replace(/yaml$/, format)])
  execFileSync(process.execPath, ['../dist/cli.js', 'study', study, ...outs], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  fingerprints[study] = await fingerprintOf(study)
  writeFileSync('fingerprints.json', `${JSON.stringify(fingerprints, STUDIES, 2)}\n`)
}

// The README shows the first chart of the headline report, on white so that it reads in a dark theme too.
const [chart] = /<svg[\s\S]*?<\/svg>/.exec(readFileSync('quest-length.html', 'utf8'))
writeFileSync(
  'quest-length.svg',
  `${chart.replace('</style>', '</style><rect width="100%" height="100%" fill="#fff"/>')}\n`,
)
