// One game, to step through or to play.

import { FOUND, SEARCHED } from '@townsim/sim/play/find-game'
import type { Story } from '@townsim/sim/play/story'
import { capital } from '@townsim/sim/text/words'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import {
  choose,
  closeGame,
  goTo,
  leaveSeat,
  openGame,
  takeBack,
  takeSeat,
  viewAs,
  type Watched,
} from '../model/watching.ts'
import { ChanceLine } from './chance-line.tsx'
import { Rendered } from './parts.tsx'

function Choices({ story: { turn, actions }, isBusy }: { story: Story; isBusy: boolean }): VNode {
  const [hintedAt, setHintedAt] = useState<number[]>()
  const first = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => first.current?.querySelector('button')?.focus({ preventScroll: true }), [actions])
  const hint = hintedAt === actions ? turn?.choices.find(({ action }) => action === turn.hint) : undefined
  return (
    <section class="choices" aria-label="Your move">
      <h3>Your move</h3>
      <div class="row" ref={first}>
        {turn?.choices.map(({ action, name }) => (
          <button
            key={action}
            type="button"
            class={action === hint?.action ? 'primary' : undefined}
            onClick={() => isBusy || choose(action)}
          >
            {name}
          </button>
        ))}
      </div>
      <p role="status">
        <button type="button" class="link" onClick={() => setHintedAt(actions)}>
          Hint
        </button>
        {hint && ` This seat's bot would ${hint.name}.`}
      </p>
    </section>
  )
}

function Controls({ watched: { game, viewer, played, frame, story } }: { watched: Watched }): VNode {
  const labels = game?.variants[0].seatLabels ?? []
  const last = (story?.frames.length ?? 1) - 1
  const seats = labels.map((label, seat) => (
    <option key={label} value={seat}>
      as {label}
    </option>
  ))
  return (
    <div class="row controls">
      <button type="button" disabled={frame === 0} onClick={() => goTo(frame - 1)}>
        Back
      </button>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={frame}
        onInput={(event) => goTo(Number(event.currentTarget.value))}
      />
      <button type="button" disabled={frame === last} onClick={() => goTo(frame + 1)}>
        Next
      </button>
      <span class="aside">
        Step {frame + 1} of {last + 1}
      </span>
      {played ? (
        <>
          <button type="button" disabled={played.length === 0} onClick={takeBack}>
            Undo my move
          </button>
          <button type="button" onClick={leaveSeat}>
            Leave the seat
          </button>
        </>
      ) : (
        <>
          <select
            aria-label="Seen"
            value={viewer ?? ''}
            onChange={({ currentTarget: { value } }) => viewAs(value === '' ? undefined : Number(value))}
          >
            <option value="">with all shown</option>
            {seats}
          </select>
          <button type="button" disabled={frame === last} onClick={() => takeSeat(viewer ?? 0)}>
            Play on as {labels[viewer ?? 0]}
          </button>
        </>
      )}
    </div>
  )
}

function Position({ watched, story }: { watched: Watched; story: Story }): VNode {
  const { frame, chances, game, viewer, played, status } = watched
  const { frames, lines, turn } = story
  const isLast = frame === frames.length - 1
  // A player is told all that has happened since the last step, and some of what came before.
  const from = frames[frame - (played && isLast ? 2 : 1)]?.lines ?? 0
  const news = lines.slice(from, isLast ? undefined : frames[frame].lines)
  const told = useRef<HTMLPreElement>(null)
  useLayoutEffect(() => told.current?.scrollTo(0, played ? told.current.scrollHeight : 0))
  return (
    <div class="position">
      <Rendered class="picture" html={story.backdrop + (frames[frame]?.html ?? '')} />
      <div class="beside">
        {turn && isLast && <Choices story={story} isBusy={status !== ''} />}
        {chances && game && (
          <ChanceLine
            chances={chances}
            labels={game.variants[0].seatLabels}
            frames={frames.length}
            frame={frame}
            viewer={viewer}
          />
        )}
        <h3>What happened</h3>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <pre ref={told} tabIndex={0}>
          {news.join('\n') || 'Nothing in this step.'}
        </pre>
      </div>
    </div>
  )
}

export function Table({ watched }: { watched: Watched }): VNode {
  const { game, find, story, status, isFailed, frame, played, viewer } = watched
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [])
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key]
    if (!by || (event.target as HTMLElement).matches('input, select, pre')) return
    event.preventDefault()
    goTo(frame + by)
  }
  const another = (pick: string): Promise<void> =>
    openGame(watched.study, pick === 'next' ? { game: String((game?.number ?? 0) + 1) } : { find: pick })
  const labels = game?.variants[0].seatLabels ?? []
  return (
    <dialog ref={dialog} aria-labelledby="game-title" onClose={closeGame} onKeyDown={onKeyDown}>
      <div class="row top">
        <h2 id="game-title">
          {game
            ? played
              ? `You are ${labels[viewer ?? 0]}`
              : `Game ${game.number}${find ? `, ${FOUND[find]} of ${SEARCHED}` : ''}`
            : 'A game'}
        </h2>
        {story && (
          <span class="aside">
            {capital([...new Set(story.bots)].join(' and '))} {played ? 'plays the other seats' : 'plays'}.
          </span>
        )}
        <select aria-label="Another game" value="" onChange={(event) => another(event.currentTarget.value)}>
          <option value="">Another game…</option>
          {Object.entries({ next: 'the next', ...FOUND }).map(([pick, words]) => (
            <option key={pick} value={pick}>
              {words}
            </option>
          ))}
        </select>
        <button type="button" onClick={closeGame}>
          Close
        </button>
      </div>
      <p role="status" class={isFailed ? 'remark bad' : story ? 'unseen' : 'aside'}>
        {status}
      </p>
      {story && <Controls watched={watched} />}
      {story && <Position watched={watched} story={story} />}
    </dialog>
  )
}
