// Plays a script from the host on an emulated Pico. `examples/script` describes its lines.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GPIOPinState } from 'rp2040js';

/** @typedef {{held: string, hash: number, isFull: boolean}} Tick */

/** @type {(path: string) => Tick[]} */
export const readScript = (path) =>
  readFileSync(path, 'utf8').trim().split('\n').map((line) => {
    const [held, hash, extent] = line.split(' ');
    return { held, hash: Number(hash), isFull: extent === 'full' };
  });

/** @type {(count: number, pixelAt: (index: number) => number) => number} */
export function hashOf(count, pixelAt) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < count; index++) hash = Math.imul(hash ^ pixelAt(index), 0x01000193);
  return hash >>> 0;
}

/**
 * Compares every frame with the host's, and returns the longest ticks in microseconds.
 * @param {import('./pico.js').Pico} pico
 * @param {{hash: () => number}} display
 * @param {number[]} buttonPins in the order of `Button::ALL`
 * @param {Tick[]} script
 * @returns {{full: number, part: number}}
 */
export function play(pico, display, buttonPins, script) {
  const pins = pico.chip.gpio;
  /** @type {(held: string) => void} */
  const press = (held) => buttonPins.forEach((pin, button) => pins[pin].setInputValue(`${button}` !== held));
  const longest = { full: 0, part: 0 };
  let [tick, bounces] = [0, 0];
  pico.onTick = (millisSinceLast) => {
    assert(millisSinceLast > 24.5, `tick ${tick} came too soon to debounce`);
    if (tick > 0) {
      assert(display.hash() === script[tick - 1].hash, `frame ${tick} differs from the host's`);
      const extent = script[tick - 1].isFull ? 'full' : 'part';
      longest[extent] = Math.max(longest[extent], Math.ceil(pico.lastTickNanos / 1000));
    }
    // The host saw clean presses. Here each contact springs open again, just as it is next read.
    const [twoAgo, before, now] = [tick - 2, tick - 1, tick].map((index) => script[index]?.held ?? '-');
    const isBounce = now !== '-' && before === now && twoAgo !== now;
    press(isBounce ? '-' : now);
    bounces += isBounce;
    tick++;
  };
  pico.runUntil(() => tick > script.length, 2000 + 50 * script.length);
  pico.onTick = () => {};

  assert.equal(pico.model.hertzOf(pico.chip), pico.model.megahertz * 1e6, 'the system clock is wrong');
  for (const pin of buttonPins) assert.equal(pins[pin].value, GPIOPinState.InputPullUp, `GP${pin} needs its pull-up`);
  assert.equal(new Set(script.map(({ held }) => held)).size, 1 + buttonPins.length, 'the script must use every button');
  assert(bounces > 0 && script.filter(({ isFull }) => isFull).length < script.length / 10);
  console.log(`${script.length} frames equal the host's, with ${bounces} bouncing presses`);
  return longest;
}
