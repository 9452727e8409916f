// A net's arithmetic, in AssemblyScript. It uses plain SIMD and no library function, so it gives the same bits everywhere.
// `src/learning/net.ts` lays out the memory. Every argument but a count is an address, and `width` is a layer's bytes.

/** The head of a row that holds what a choice's options have in common. */
const SHARED: i32 = -1
/** Four vectors of four units are summed at a time, which keeps them in registers. */
const BLOCK: usize = 64

function startOf(rows: usize, row: i32): usize {
  return load<u32>(rows + 12 * row) << 3
}

function headOf(rows: usize, row: i32): i32 {
  return load<i32>(rows + 12 * row, 4)
}

/** A second head, whose weights are added to the first's; or 0 for none. */
function subheadOf(rows: usize, row: i32): i32 {
  return load<i32>(rows + 12 * row, 8)
}

function plus(sum: v128, scale: v128, term: v128): v128 {
  return f32x4.add(sum, f32x4.mul(scale, term))
}

function plusProducts(sum: v128, weights: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  let total = inline.always(plus(sum, a, v128.load(weights)))
  total = inline.always(plus(total, b, v128.load(weights, 16)))
  total = inline.always(plus(total, c, v128.load(weights, 32)))
  return inline.always(plus(total, d, v128.load(weights, 48)))
}

/** Unit 0 is linear, and all others are rectified. */
function floorAt(block: usize): v128 {
  return block === 0 ? f32x4(-Infinity, 0, 0, 0) : f32x4.splat(0)
}

/** Fills the hidden layer and the score of each option, in the rows after `first` and before `end`. */
export function score(
  weights: usize,
  width: usize,
  pairs: usize,
  rows: usize,
  hidden: usize,
  scores: usize,
  first: i32,
  end: i32,
): void {
  const zero = f32x4.splat(0)
  for (let row = first; row < end; row++) {
    const last = pairs + inline.always(startOf(rows, row + 1))
    let total = zero
    for (let block: usize = 0; block < width; block += BLOCK) {
      const shared = hidden + first * width + block
      let a = row === first ? zero : v128.load(shared)
      let b = row === first ? zero : v128.load(shared, 16)
      let c = row === first ? zero : v128.load(shared, 32)
      let d = row === first ? zero : v128.load(shared, 48)
      for (let pair = pairs + inline.always(startOf(rows, row)); pair < last; pair += 8) {
        const from = weights + load<u32>(pair) * width + block
        const value = v128.load32_splat(pair, 4)
        a = inline.always(plus(a, value, v128.load(from)))
        b = inline.always(plus(b, value, v128.load(from, 16)))
        c = inline.always(plus(c, value, v128.load(from, 32)))
        d = inline.always(plus(d, value, v128.load(from, 48)))
      }
      if (row !== first) {
        const head = weights + inline.always(headOf(rows, row)) * width + block
        a = f32x4.pmax(a, inline.always(floorAt(block)))
        b = f32x4.pmax(b, zero)
        c = f32x4.pmax(c, zero)
        d = f32x4.pmax(d, zero)
        total = inline.always(plusProducts(total, head, a, b, c, d))
        const subhead = inline.always(subheadOf(rows, row))
        if (subhead !== 0) total = inline.always(plusProducts(total, weights + subhead * width + block, a, b, c, d))
      }
      const to = hidden + row * width + block
      v128.store(to, a)
      v128.store(to, b, 16)
      v128.store(to, c, 32)
      v128.store(to, d, 48)
    }
    const low = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1)
    store<f32>(scores + 4 * row, low + (f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3)))
  }
}

/** A softmax of `count` scores, with (1 + x / 256)^256 for the exponential. */
export function softmax(scores: usize, chances: usize, count: i32, inverseTemperature: f32): void {
  let top = load<f32>(scores)
  for (let i = 1; i < count; i++) top = select<f32>(load<f32>(scores + 4 * i), top, load<f32>(scores + 4 * i) > top)
  let sum: f32 = 0
  for (let i = 0; i < count; i++) {
    const gap = inverseTemperature * (load<f32>(scores + 4 * i) - top)
    let power: f32 = gap > -20 ? 1 + gap * 0.00390625 : 0
    for (let times = 0; times < 8; times++) power *= power
    store<f32>(chances + 4 * i, power)
    sum += power
  }
  for (let i = 0; i < count; i++) store<f32>(chances + 4 * i, load<f32>(chances + 4 * i) / sum)
}

function addTo(to: usize, scale: v128, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, inline.always(plus(v128.load(to), scale, a)))
  v128.store(to, inline.always(plus(v128.load(to, 16), scale, b)), 16)
  v128.store(to, inline.always(plus(v128.load(to, 32), scale, c)), 32)
  v128.store(to, inline.always(plus(v128.load(to, 48), scale, d)), 48)
}

function backpropagated(delta: v128, weight: v128, unit: v128, floor: v128): v128 {
  return v128.and(f32x4.mul(delta, weight), f32x4.gt(unit, floor))
}

/**
 * Backpropagates each option's delta into the gradient. Rows go last to first, so options come before their shared row.
 */
export function backward(
  weights: usize,
  width: usize,
  pairs: usize,
  rows: usize,
  hidden: usize,
  deltas: usize,
  gradient: usize,
  end: i32,
): void {
  const zero = f32x4.splat(0)
  for (let block: usize = 0; block < width; block += BLOCK) {
    let hasGradient = false
    let allA = zero
    let allB = zero
    let allC = zero
    let allD = zero
    for (let row = end - 1; row >= 0; row--) {
      const head = inline.always(headOf(rows, row))
      if (head === SHARED ? !hasGradient : load<f32>(deltas + 4 * row) === 0) continue
      let a = allA
      let b = allB
      let c = allC
      let d = allD
      hasGradient = head !== SHARED
      if (hasGradient) {
        const delta = v128.load32_splat(deltas + 4 * row)
        const at = hidden + row * width + block
        const from = weights + head * width + block
        const to = gradient + head * width + block
        inline.always(addTo(to, delta, v128.load(at), v128.load(at, 16), v128.load(at, 32), v128.load(at, 48)))
        a = v128.load(from)
        b = v128.load(from, 16)
        c = v128.load(from, 32)
        d = v128.load(from, 48)
        const subhead = inline.always(subheadOf(rows, row))
        if (subhead !== 0) {
          const sub = subhead * width + block
          inline.always(
            addTo(gradient + sub, delta, v128.load(at), v128.load(at, 16), v128.load(at, 32), v128.load(at, 48)),
          )
          a = f32x4.add(a, v128.load(weights + sub))
          b = f32x4.add(b, v128.load(weights + sub, 16))
          c = f32x4.add(c, v128.load(weights + sub, 32))
          d = f32x4.add(d, v128.load(weights + sub, 48))
        }
        a = inline.always(backpropagated(delta, a, v128.load(at), inline.always(floorAt(block))))
        b = inline.always(backpropagated(delta, b, v128.load(at, 16), zero))
        c = inline.always(backpropagated(delta, c, v128.load(at, 32), zero))
        d = inline.always(backpropagated(delta, d, v128.load(at, 48), zero))
        allA = f32x4.add(allA, a)
        allB = f32x4.add(allB, b)
        allC = f32x4.add(allC, c)
        allD = f32x4.add(allD, d)
      } else allA = allB = allC = allD = zero
      const last = pairs + inline.always(startOf(rows, row + 1))
      for (let pair = pairs + inline.always(startOf(rows, row)); pair < last; pair += 8)
        inline.always(addTo(gradient + load<u32>(pair) * width + block, v128.load32_splat(pair, 4), a, b, c, d))
    }
  }
}

/** A step of RMSProp (Tieleman and Hinton, 2012) over so many bytes, which also clears the gradient. */
export function step(weights: usize, squares: usize, gradient: usize, bytes: usize, rate: f32, newShare: f32): void {
  // The floor also keeps an unused weight's mean square from decaying to a subnormal number, which is slow.
  const floor = f32x4.splat(1e-8)
  for (let at: usize = 0; at < bytes; at += 16) {
    const slope = v128.load(gradient + at)
    const old = v128.load(squares + at)
    const change = f32x4.sub(inline.always(plus(floor, slope, slope)), old)
    const square = inline.always(plus(old, f32x4.splat(newShare), change))
    const move = f32x4.div(slope, f32x4.sqrt(square))
    v128.store(squares + at, square)
    v128.store(weights + at, inline.always(plus(v128.load(weights + at), f32x4.splat(rate), move)))
    v128.store(gradient + at, f32x4.splat(0))
  }
}
