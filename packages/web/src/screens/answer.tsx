// An answer: its conclusions first, each with a way to see it and to mend it; then its picture, its figures and its command.

import { documentOf, render } from '@townsim/sim/games/catalogue'
import { toneOf } from '@townsim/sim/report/front'
import { blockHtml, pictureFor } from '@townsim/sim/report/html'
import type { Block } from '@townsim/sim/schema/document'
import type { Conclusion, Result } from '@townsim/sim/schema/result'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { answer, applyFix, baseline, failure, isStale, moved, running } from '../model/asking.ts'
import type { OpenGame } from '../model/bench.ts'
import { commandFiles, download, downloadFiles } from '../model/files.ts'
import { COMMANDS } from '../model/study.ts'
import { openGameFor } from '../model/watching.ts'
import { project, update } from '../model/work.ts'
import { Rendered } from './parts.tsx'

const STATUSES = { problem: 'Problem', unknown: 'Unknown', fine: 'Fine', info: '' }
/** After this many conclusions, those that only inform are left to the figures. */
const MOST_TOLD = 6

const htmlOf = (blocks: readonly Block[]): string => blocks.map(blockHtml).join('')

interface FindingProps {
  readonly found: Conclusion
  /** Given once the answer is final, and so can be acted on. */
  readonly game?: OpenGame
  readonly isLead?: boolean
  readonly variant?: string
}

function Finding({ found, game, isLead, variant }: FindingProps): VNode {
  const { status, text, fix } = found
  const changes = Object.entries(fix?.options ?? {}).map(([key, value]) => `${key}=${value}`)
  return (
    <li class={['finding', toneOf([found]), isLead && 'lead'].filter(Boolean).join(' ')}>
      <p>
        {STATUSES[status] && <span class="status">{STATUSES[status]}</span>}
        {variant && !isLead && <strong>{variant}: </strong>}
        {text}
      </p>
      {game && (
        <div class="row">
          {fix && (
            <button type="button" class="primary" title={changes.join(' ')} onClick={() => applyFix(game, fix.options)}>
              Apply the fix
            </button>
          )}
          <button type="button" class="link" onClick={() => answer.value && openGameFor(found, answer.value)}>
            See a game
          </button>
        </div>
      )}
    </li>
  )
}

function Figures({ blocks }: { blocks: readonly Block[] }): VNode {
  const [isShown, setShown] = useState(false)
  const html = useMemo(() => (isShown ? htmlOf(blocks) : ''), [blocks, isShown])
  return (
    <details open={isShown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>All the figures, and what they rest on</summary>
      <Rendered class="report" html={html} />
    </details>
  )
}

function Command({ result }: { result: Result }): VNode {
  return (
    <div class="command">
      <h3>The same answer on the command line</h3>
      <pre>{result.reproduce}</pre>
      <div class="row">
        {commandFiles().size > 0 && (
          <button type="button" onClick={downloadFiles}>
            Download its files
          </button>
        )}
        <button type="button" onClick={() => download('result.json', project.value.answer?.json ?? '')}>
          Download the result
        </button>
        <button type="button" onClick={async () => download('report.html', await render(result, 'html'))}>
          Download a report
        </button>
      </div>
    </div>
  )
}

function Baseline(): VNode {
  const { answer: own, baseline: pinned } = project.value
  const isPinned = pinned !== undefined && pinned === own?.json
  return (
    <div class="row">
      {!isPinned && !isStale.value && !answer.value?.partial && (
        <button type="button" onClick={() => update({ baseline: own?.json })}>
          Pin as the baseline
        </button>
      )}
      {pinned !== undefined && (
        <button type="button" onClick={() => update({ baseline: undefined })}>
          Unpin the baseline
        </button>
      )}
      {isPinned && <span class="aside">Pinned. Change something, and see what moves.</span>}
      {baseline.value && baseline.value.command !== answer.value?.command && (
        <span class="aside">The baseline answers another question.</span>
      )}
    </div>
  )
}

function ResultView({ result, game }: { result: Result; game?: OpenGame }): VNode {
  const { front, subtitle, blocks, picture, cautions } = useMemo(() => {
    const { front, subtitle, blocks } = documentOf(result)
    const chart = front && pictureFor(front, blocks)
    return {
      front,
      subtitle,
      blocks: blocks.filter((block) => block !== chart && block.kind !== 'caution'),
      picture: htmlOf(chart ? [chart] : []),
      cautions: htmlOf(blocks.filter(({ kind }) => kind === 'caution')),
    }
  }, [result])
  const isStreaming = result === running.value?.soFar
  const all = (result.conclusions ?? []).filter(({ kind }) => !(isStreaming && kind === 'partial'))
  const told = all.filter(({ status }, at) => status !== 'info' || at < MOST_TOLD)
  const lead = told.find(({ text, headline }) => told.length === 1 || [text, headline].includes(front?.answer))
  return (
    <>
      <h2>{front?.question}</h2>
      <p class="aside">{isStreaming ? `So far: ${subtitle}` : subtitle}</p>
      {!isStreaming && !lead && <p class={`overall ${front?.tone ?? ''}`}>{front?.answer}</p>}
      {!isStreaming && moved.value.length > 0 && (
        <div class="moved">
          <h3>What moved</h3>
          {moved.value.map((sentences) => (
            <p key={sentences[0]}>{sentences.join('\n')}</p>
          ))}
        </div>
      )}
      <ul class="findings">
        {[...new Set([lead ?? [], told].flat())].map((found) => (
          <Finding
            key={found.text + found.variant}
            found={found}
            game={game}
            isLead={found === lead}
            variant={result.variants.length > 1 ? found.variant : undefined}
          />
        ))}
      </ul>
      <Rendered html={cautions} />
      <Rendered class="report" html={picture} />
      {isStreaming ? (
        <Rendered class="report" html={htmlOf(blocks.filter(({ kind }) => kind === 'table').slice(0, 1))} />
      ) : (
        <Figures blocks={blocks} />
      )}
    </>
  )
}

export function Answer({ game }: { game: OpenGame }): VNode {
  const { soFar, settled = [] } = running.value ?? {}
  const { kind } = project.value.question
  const isOfQuestion =
    answer.value?.command === COMMANDS[kind] && (answer.value.target?.kind === 'fair') === (kind === 'wins')
  const result = soFar ?? (settled.length === 0 && (isOfQuestion || !isStale.value) ? answer.value : undefined)
  const isFresh = !soFar && !isStale.value
  return (
    <>
      <div role="alert">{failure.value && <p class="remark bad">{failure.value}</p>}</div>
      <p class="unseen" role="status">
        {isFresh && !running.value ? result?.conclusions?.[0]?.text : ''}
      </p>
      <ul class="findings">
        {settled.map((found) => (
          <Finding key={found.text} found={found} />
        ))}
      </ul>
      {result && !soFar && isStale.value && <p class="remark unsure">This answer is from before your last change.</p>}
      {result && (
        <div
          class={isFresh || soFar ? 'result' : 'result stale'}
          data-state={soFar ? 'streaming' : isFresh ? 'fresh' : 'stale'}
        >
          <ResultView result={result} game={isFresh ? game : undefined} />
          {!soFar && <Baseline />}
          {isFresh && result.reproduce && !result.partial && <Command result={result} />}
        </div>
      )}
    </>
  )
}
