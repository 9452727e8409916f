// A game's options, as labelled controls.

import { allowed, type Declaration, declaredName } from '@townsim/engine/options'
import type { GameInfo } from '@townsim/sim/plan/plan'
import { messageOf } from '@townsim/sim/text/errors'
import { parseValue, valueText } from '@townsim/sim/text/values'
import { capital } from '@townsim/sim/text/words'
import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { checked } from '../model/bench.ts'
import { edit, project } from '../model/work.ts'

const GROUPS = {
  dial: 'Numbers to tune',
  ruling: 'Where the rules can be read two ways',
  assumption: 'The pace of play',
  model: 'The field',
  limit: 'Limits',
}

export function isSettable({ type, perSeat }: Declaration): boolean {
  return type !== 'sheet' && type !== 'module' && !perSeat
}

/** An option's help up to its first remark, as a label. */
export function labelOf(key: string, { help }: Declaration): string {
  return capital((help && help !== key ? help : key).replace(/[;.] .*/, ''))
}

export function choicesOf(declared: Declaration): readonly string[] | undefined {
  return declared.type === 'choice' ? declared.choices : declared.type === 'boolean' ? ['false', 'true'] : undefined
}

function problemWith(key: string, declared: Declaration, text: string): string {
  try {
    if (text.trim() !== '') parseValue(key, declared, text)
    return ''
  } catch (error) {
    return messageOf(error)
  }
}

function Control({ name, declared }: { name: string; declared: Declaration }): VNode {
  const id = useId()
  const { [name]: typed = '', ...others } = project.value.options
  const usual = valueText(declared, declared.default)
  const problem = problemWith(name, declared, typed)
  const choices = choicesOf(declared)
  const set = (text: string): void =>
    edit({ options: text === '' ? others : { ...project.value.options, [name]: text } }, name)
  const words: Record<string, string> = declared.type === 'boolean' ? { false: 'no', true: 'yes' } : {}
  return (
    <div class={typed === '' ? 'option' : 'option changed'}>
      <label for={id}>
        {labelOf(name, declared)} {labelOf(name, declared) !== capital(name) && <code>{name}</code>}
      </label>
      {choices ? (
        <select
          id={id}
          value={typed || usual}
          onChange={({ currentTarget: { value } }) => set(value === usual ? '' : value)}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {words[choice] ?? choice}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={typed}
          placeholder={usual}
          title={allowed(declared)}
          aria-invalid={problem !== ''}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
      {problem && <p class="remark bad">{problem}</p>}
    </div>
  )
}

export function Options({ info: { options } }: { info: GameInfo }): VNode {
  const settable = Object.entries(options).filter(([, declared]) => isSettable(declared))
  // A fix or a command may have set a seat's own option, or a sheet's figure.
  const more = Object.keys(project.value.options).flatMap((key): [string, Declaration][] => {
    const unknown = { type: 'number', default: 0, min: -1e9, max: 1e9, help: '' } as const
    const declared = options[declaredName(options, key) ?? key] ?? checked.value.figures[key] ?? unknown
    return settable.some(([each]) => each === key) || declared.type === 'sheet'
      ? []
      : [[key, { ...declared, kind: 'dial' }]]
  })
  return (
    <>
      {Object.entries(GROUPS).map(([kind, title]) => {
        const own = [...more, ...settable].filter(([, declared]) => (declared.kind ?? 'dial') === kind)
        return (
          own.length > 0 && (
            <fieldset key={kind}>
              <legend>{title}</legend>
              {own.map(([key, declared]) => (
                <Control key={key} name={key} declared={declared} />
              ))}
            </fieldset>
          )
        )
      })}
      {settable.length === 0 && <p class="aside">This game has no options.</p>}
    </>
  )
}
