// The question, its few settings, and how far the asking has got.

import type { Declaration } from '@townsim/engine/options'
import type { Question } from '@townsim/sim/study/workbench'
import { valueText } from '@townsim/sim/text/values'
import { count } from '@townsim/sim/text/words'
import type { VNode } from 'preact'
import { askNow, isStale, running, stop } from '../model/asking.ts'
import { checked, type OpenGame } from '../model/bench.ts'
import { project, update } from '../model/work.ts'
import { Answer } from './answer.tsx'
import { choicesOf, isSettable, labelOf } from './options.tsx'
import { Tabs } from './parts.tsx'

const KINDS = [
  ['length', 'How long?'],
  ['wins', 'Who wins?'],
  ['sweep', 'Sweep'],
  ['review', 'Review'],
] as const

const ABOUT: Partial<Record<Question['kind'], string>> = {
  wins: 'Trains players for your game, and tests whether any seat has the edge. It takes about a minute.',
  review: 'Looks for what is wrong with your game, worst first, and for what would mend it. It takes some minutes.',
}

function change(changes: Partial<Question>): void {
  update({ question: { ...project.value.question, ...changes } })
}

/** Values to begin a sweep with: all of a few choices, or a step either side of a number. */
function valuesAround(declared: Declaration): string {
  if (!('min' in declared) || declared.type === 'list') return choicesOf(declared)?.join() ?? ''
  const { default: usual, min, max, type } = declared
  const step = type === 'number' ? usual / 4 : Math.max(1, Math.round(usual / 4))
  const values = [usual - step, usual, usual + step].filter((value) => value >= min && value <= max)
  return values.map((value) => valueText(declared, Number(value.toPrecision(6)))).join()
}

function Field({ label, name, hint }: { label: string; name: 'target' | 'values' | 'games'; hint: string }): VNode {
  return (
    <label class="field">
      {label}
      <input
        value={project.value.question[name]}
        placeholder={hint}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  )
}

function dialsOf({ info }: OpenGame): [title: string, dials: [string, Declaration][]][] {
  const options = Object.entries(info.options).filter(([, each]) => isSettable(each) && each.type !== 'list')
  return [
    ['Options', options],
    ['In the sheets and house rules', Object.entries(checked.value.figures)],
  ]
}

function Dial({ game }: { game: OpenGame }): VNode {
  const groups = dialsOf(game)
  const choose = (dial: string): void => {
    const declared = groups.flatMap(([, dials]) => dials).find(([key]) => key === dial)?.[1]
    change({ dial, values: declared ? valuesAround(declared) : '' })
  }
  return (
    <>
      <label class="field wide">
        Dial
        <select value={project.value.question.dial} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">Choose what to vary</option>
          {groups.map(([title, dials]) => (
            <optgroup key={title} label={title}>
              {dials.map(([key, declared]) => (
                <option key={key} value={key}>
                  {labelOf(key, declared)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <Field label="Values" name="values" hint="3,4,5 or 2..6" />
    </>
  )
}

function Progress(): VNode {
  const { phase = '', done = 0, total = 0 } = running.value ?? {}
  return (
    <div class="progress" hidden={!running.value}>
      <progress aria-label={phase || 'Progress'} max={total || 1} value={total > 0 ? done : undefined} />
      <span>{total > 0 ? `${phase}: ${count(done)} of ${count(total)} games` : `${phase}…`}</span>
    </div>
  )
}

export function Asking({ game }: { game: OpenGame }): VNode {
  const { kind, dial } = project.value.question
  const onSubmit = (event: Event): void => {
    event.preventDefault()
    void askNow()
  }
  return (
    <section class="panel asking" aria-label="Ask a question" aria-busy={running.value !== undefined}>
      <Tabs label="Questions" tabs={KINDS} chosen={kind} onChoose={(chosen) => change({ kind: chosen })}>
        {ABOUT[kind] && <p class="aside">{ABOUT[kind]}</p>}
        <form class="row fields" onSubmit={onSubmit}>
          {kind === 'sweep' && <Dial game={game} />}
          {kind !== 'wins' && <Field label="Target" name="target" hint="such as 30min" />}
          <Field label="Games" name="games" hint="enough" />
          <label class="field">
            Bots
            <select
              value={project.value.question.bots}
              onChange={(event) => change({ bots: event.currentTarget.value })}
            >
              <option value="">best suited</option>
              {Object.keys(game.info.bots).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          {running.value ? (
            <button key="stop" type="button" class="go" onClick={stop}>
              Stop
            </button>
          ) : (
            <button
              key="ask"
              type="submit"
              class={isStale.value ? 'go primary' : 'go'}
              disabled={kind === 'sweep' && dial === ''}
            >
              Ask
            </button>
          )}
        </form>
        <Progress />
        <Answer game={game} />
      </Tabs>
    </section>
  )
}
