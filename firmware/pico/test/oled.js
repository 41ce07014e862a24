// Runs the OLED's UF2: node oled.js CHIP UF2 SCRIPT CONTROLLER, where CHIP is rp2040 or rp2350, SCRIPT
// is what `pico_script` prints, and CONTROLLER is ssd1306 or sh1106.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GPIOPinState } from 'rp2040js';
import { CONTROLLERS, OledPanel } from './oled-panel.js';
import { Pico } from './pico.js';
import { play, readScript } from './script.js';

const BUTTON_PINS = [10, 11, 12, 13, 14];
const [SDA, SCL, LED, I2C_FUNCTION] = [4, 5, 25, 3];
const [chip, uf2Path, scriptPath, controllerName] = process.argv.slice(2);
const { model } = await import(`./${chip}.js`);
const [uf2, script, controller] = [readFileSync(uf2Path), readScript(scriptPath), CONTROLLERS[controllerName]];

/** @type {(pico: Pico) => boolean} */
const isLit = (pico) => pico.chip.gpio[LED].value === GPIOPinState.High;

/**
 * With no display at the address, the LED blinks. With one, the show starts from its first frame.
 * @type {(pico: Pico, address: number) => void}
 */
function unplugThenPlugIn(pico, address) {
  new OledPanel(pico, controller, undefined);
  for (const isOn of [false, true, false, true, false]) pico.runUntil(() => isLit(pico) === isOn, 1000);
  pico.runFor(3000);
  const display = new OledPanel(pico, controller, address);
  const frames = [];
  pico.onTick = () => display.isOn && frames.push(display.hash());
  pico.runUntil(() => frames.length >= 5, 1000);
  assert.deepEqual(frames, script.slice(0, 5).map(({ hash }) => hash));
  assert(isLit(pico));
}

let pico = new Pico(model, uf2);
const longest = play(pico, new OledPanel(pico, controller, 0x3c), BUTTON_PINS, script);
assert(isLit(pico));
for (const pin of [SDA, SCL]) assert.equal(pico.chip.gpio[pin].functionSelect, I2C_FUNCTION);
const name = (chip === 'rp2040' ? '' : 'pico2_') + (controllerName === 'ssd1306' ? 'oled' : controllerName);
console.log(`${name}_redraw_us: ${longest.full}\n${name}_tick_us: ${longest.part}`);
assert(longest.part <= 25_000, 'only a full redraw may overrun its tick');

// Unplugged in a game in which nothing moves; then absent from the start, and at the other address.
unplugThenPlugIn(pico, 0x3c);
pico = new Pico(model, uf2);
unplugThenPlugIn(pico, 0x3d);

assert(model.resetsProcessor?.(pico.chip) ?? true, 'the watchdog leaves the processor out');
pico.chip.i2c[0].onWriteByte = () => {};
// The firmware now spins without looking at the timer, so time is moved on for it.
assert.throws(() => pico.runUntil(() => pico.addBusTime(1e6), 2500), /the watchdog restarted the chip/);
console.log('an absent or unplugged display is found again, and a stuck bus restarts the chip');

// The models tell the controllers apart.
pico = new Pico(model, uf2);
new OledPanel(pico, Object.values(CONTROLLERS).find((other) => other !== controller), 0x3c);
assert.throws(() => pico.runFor(1000), /the controller has no command/);
