// Runs every study in reports/, and writes its results beside it.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

process.chdir(join(import.meta.dirname, '../reports'))

for (const study of readdirSync('.').filter((name) => name.endsWith('.yaml'))) {
  const outs = ['md', 'html'].flatMap((format) => ['--out', study.replace(/yaml$/, format)])
  execFileSync(process.execPath, ['../dist/cli.js', 'study', study, ...outs], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
}

// The README shows the first chart of the headline report, on white so that it reads in a dark theme too.
const [chart] = /<svg[\s\S]*?<\/svg>/.exec(readFileSync('quest-length.html', 'utf8'))
writeFileSync(
  'quest-length.svg',
  `${chart.replace('</style>', '</style><rect width="100%" height="100%" fill="#fff"/>')}\n`,
)
