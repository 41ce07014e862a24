// Runs the OLED's UF2: node oled.js UF2 SCRIPT, where SCRIPT is what `pico_script` prints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GPIOPinState } from 'rp2040js';
import { Pico } from './pico.js';
import { play, readScript } from './script.js';
import { Ssd1306 } from './ssd1306.js';

const BUTTON_PINS = [10, 11, 12, 13, 14];
const [SDA, SCL, LED, I2C_FUNCTION] = [4, 5, 25, 3];
const [uf2, script] = [readFileSync(process.argv[2]), readScript(process.argv[3])];

/** @type {(pico: Pico) => boolean} */
const isLit = (pico) => pico.chip.gpio[LED].value === GPIOPinState.High;

/**
 * With no display at the address, the LED blinks. With one, the show starts from its first frame.
 * @type {(pico: Pico, address: number) => void}
 */
function unplugThenPlugIn(pico, address) {
  new Ssd1306(pico, undefined);
  for (const isOn of [false, true, false, true, false]) pico.runUntil(() => isLit(pico) === isOn, 1000);
  pico.runFor(3000);
  const display = new Ssd1306(pico, address);
  pico.runUntil(() => display.isOn, 1000);
  for (const { hash } of script.slice(0, 5)) pico.runUntil(() => pico.isWaiting && display.hash() === hash, 200);
  assert(isLit(pico));
}

let pico = new Pico(uf2);
const longest = play(pico, new Ssd1306(pico, 0x3c), BUTTON_PINS, script);
assert(isLit(pico));
for (const pin of [SDA, SCL]) assert.equal(pico.chip.gpio[pin].functionSelect, I2C_FUNCTION);
console.log(`oled_redraw_us: ${longest.full}\noled_tick_us: ${longest.part}`);
assert(longest.part <= 25_000, 'only a full redraw may overrun its tick');

// Unplugged in a game in which nothing moves; then absent from the start, and at the other address.
unplugThenPlugIn(pico, 0x3c);
pico = new Pico(uf2);
unplugThenPlugIn(pico, 0x3d);

pico.chip.i2c[0].onWriteByte = () => {};
// The firmware now spins without looking at the timer, so time is moved on for it.
assert.throws(() => pico.runUntil(() => pico.addBusTime(1e6), 2500), /the watchdog restarted the chip/);
console.log('an absent or unplugged display is found again, and a stuck bus restarts the chip');
