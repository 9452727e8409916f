import type { FieldSide } from '@townsim/engine/numbertown/crowd'
import { BASE, COVER, WALL } from '@townsim/engine/numbertown/map'
import type { NumbertownMatch } from '@townsim/engine/numbertown/match'
import { CHASE, OFFER } from '@townsim/engine/numbertown/moves'
import { clockOf, nameOf } from './names.ts'

const FILLS = { [WALL]: '#444', [COVER]: '#9ccfb9', [BASE]: '#bbb' }
const CHASING = '#b34700'
/** In heights of a label: the width of a letter, at its widest. */
const LETTER = 0.7

interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export function backdrop({ rules }: NumbertownMatch): string {
  const { rows } = rules.options.map
  const paths = Object.entries(FILLS).map(([tile, fill]) => {
    const runs = rows.flatMap((tiles, y) =>
      [...tiles.matchAll(new RegExp(`${tile}+`, 'g'))].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
      ),
    )
    return `<path fill="${fill}" d="${runs.join('')}"/>`
  })
  const arrow = `<marker id="arrow" viewBox="0 0 4 4" refX="6" refY="2" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0L4 2L0 4z" fill="${CHASING}"/></marker>`
  return `<svg width="0" height="0" aria-hidden="true"><defs>${arrow}<g id="ground"><rect width="${rows[0].length}" height="${rows.length}" fill="#f3f3ec"/>${paths.join('')}</g></defs></svg>`
}

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
}

/**
 * The nearest place to a label's own that is within the frame and clear of all that is taken. Boxes go by their
 * centres.
 */
function placed(wanted: Box, frame: Box, taken: readonly Box[]): Box | undefined {
  const isInside = ({ x, y, width, height }: Box): boolean =>
    2 * Math.abs(x - frame.x) + width <= frame.width && 2 * Math.abs(y - frame.y) + height <= frame.height
  for (let ring = 1; ring * wanted.height < frame.width + frame.height; ring++) {
    for (let step = 0; step < 8 * ring; step++) {
      const angle = (Math.PI * step) / (4 * ring)
      const x = wanted.x + (Math.sin(angle) * (ring * wanted.height + wanted.width)) / 2
      const y = wanted.y - (Math.cos(angle) * (ring + 0.6) * wanted.height) / 2
      const box = { ...wanted, x, y }
      if (isInside(box) && !taken.some((other) => overlap(box, other))) return box
    }
  }
  return undefined
}

function at(figures: Record<string, number>): string {
  return Object.entries(figures)
    .map(([name, value]) => `${name}="${Number(value.toFixed(2))}"`)
    .join(' ')
}

function field(match: NumbertownMatch, viewer?: number): string {
  const { crowd } = match
  const { ground } = match.field
  const own = viewer === undefined ? undefined : crowd.sideOf(viewer)
  const isSeen = (side: FieldSide): boolean => !own || side === own || own.seen.has(side.leader)
  const sides = crowd.leaders
    .list()
    .map((leader) => crowd.sides[leader])
    .filter(isSeen)
  const size = Math.max(ground.width, ground.height) / (48 * Math.max(1, Math.sqrt(match.players / 30)))
  const spotOf = ({ tile }: FieldSide): Box => ({
    x: ground.x(tile) + 0.5,
    y: ground.y(tile) + 0.5,
    width: size,
    height: size,
  })
  const frame = {
    x: ground.width / 2,
    y: ground.height / 2,
    width: ground.width + 6 * size,
    height: Math.max(ground.height + 6 * size, 12 * size),
  }
  const taken = sides.map(spotOf)
  const font = 1.4 * size
  const parts = sides.map((side) => {
    const { members, total, intent, target } = side
    const { x, y } = spotOf(side)
    const isAiming = (intent === CHASE || intent === OFFER) && target >= 0 && (own ?? side) === side
    const aim = isAiming && isSeen(crowd.sideOf(target)) ? spotOf(crowd.sideOf(target)) : undefined
    const style =
      intent === CHASE
        ? `stroke="${CHASING}" marker-end="url(#arrow)"`
        : `stroke="#0072b2" stroke-dasharray="${size / 3}"`
    const name = members.size > 4 ? `${members.size} players` : nameOf(match, members)
    const text = members.size > 1 ? `${name} = ${total}` : name
    const label = placed({ x, y, width: font * (LETTER * text.length + 0.3), height: 1.3 * font }, frame, taken)
    if (label) taken.push(label)
    const isFar = label && Math.hypot(label.x - x, label.y - y) > 1.3 * font
    return {
      lines: `${aim && (aim.x !== x || aim.y !== y) ? `<line ${at({ x1: x, y1: y, x2: aim.x, y2: aim.y, 'stroke-width': size / 4 })} ${style}/>` : ''}${isFar ? `<line ${at({ x1: x, y1: y, x2: label.x, y2: label.y, 'stroke-width': size / 12 })} stroke="#777"/>` : ''}`,
      mark:
        members.size > 1
          ? `<rect ${at({ x: x - size / 2, y: y - size / 2, width: size, height: size })} fill="#d55e00"/>`
          : `<circle ${at({ cx: x, cy: y, r: size / 2 })} fill="#0072b2"/>`,
      label: label ? `<text ${at({ x: label.x, y: label.y + 0.35 * font })}>${text}</text>` : '',
    }
  })
  const box = [frame.x - frame.width / 2, frame.y - frame.height / 2, frame.width, frame.height]
    .map((each) => each.toFixed(2))
    .join(' ')
  const layers = (['lines', 'mark', 'label'] as const).flatMap((layer) => parts.map((part) => part[layer]))
  return `<svg viewBox="${box}" role="img" aria-label="The field" ${at({ 'font-size': font })} text-anchor="middle"><use href="#ground"/>${layers.join('')}</svg>`
}

/** The field with all shown, or as one player sees it. */
export function picture(match: NumbertownMatch, viewer?: number): string {
  const { rules, encounter } = match
  const purses = [...rules.badges]
    .map(
      (badge, seat) =>
        `<div class="card"><b>${badge}</b> scores ${match.score(seat)}<br><small>${encounter.purses[seat].list().join(' ') || 'no tokens'}</small></div>`,
    )
    .filter((_, seat) => seat === (viewer ?? seat))
  const key =
    'Circles are lone players, and squares are gangs with their totals. An arrow is a chase, and a dashed line an offer. Dark is wall, green is cover and grey is base camp.'
  return `<p><b>${clockOf(match)}</b></p>${field(match, viewer)}<p class="aside">${key} Below are each badge's score and tokens.</p><div class="cards">${purses.join('')}</div>`
}
