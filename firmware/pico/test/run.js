// Runs the UF2 that users flash: node run.js UF2 SCRIPT, where SCRIPT is what `pico_script` prints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GPIOPinState } from 'rp2040js';
import { Pico } from './pico.js';
import { Ssd1306 } from './ssd1306.js';

const BUTTON_PINS = [10, 11, 12, 13, 14];
const [SDA, SCL, LED, I2C_FUNCTION] = [4, 5, 25, 3];
const uf2 = readFileSync(process.argv[2]);
const script = readFileSync(process.argv[3], 'utf8').trim().split('\n').map((line) => line.split(' '));

const pico = new Pico(uf2);
const pins = pico.chip.gpio;
const display = new Ssd1306(pico.chip.i2c[0], 0x3c);
const press = (held) => BUTTON_PINS.forEach((pin, button) => pins[pin].setInputValue(`${button}` !== held));
press('-');

let [tick, bounces] = [0, 0];
display.onAddressed = () => assert.equal(pins[LED].value, GPIOPinState.High, 'the LED must be lit first');
pico.onTick = (millisSinceLast) => {
  assert(millisSinceLast > 24.5, `tick ${tick} came too soon to debounce`);
  if (tick > 0) assert(display.frame() === script[tick - 1][1], `frame ${tick} differs from the host's`);
  // The host saw clean presses. Here each contact springs open again, just as it is next read.
  const [twoAgo, before, now] = [tick - 2, tick - 1, tick].map((index) => script[index]?.[0] ?? '-');
  const isBounce = now !== '-' && before === now && twoAgo !== now;
  press(isBounce ? '-' : now);
  bounces += isBounce;
  tick++;
};
pico.runUntil(() => tick > script.length, 50 * script.length);

for (const pin of BUTTON_PINS) assert.equal(pins[pin].value, GPIOPinState.InputPullUp, `GP${pin} needs its pull-up`);
for (const pin of [SDA, SCL]) assert.equal(pins[pin].functionSelect, I2C_FUNCTION);
assert.equal(new Set(script.map(([held]) => held)).size, 1 + BUTTON_PINS.length, 'the script must use every button');
assert(bounces > 0);
console.log(`${script.length} frames equal the host's, with ${bounces} bouncing presses`);
