// Runs Chase's UF2: node chase.js CHIP UF2 SCRIPT STATICS, where CHIP is rp2040 or rp2350, SCRIPT is
// what `chase_script` prints, and STATICS is the bytes of RAM that its statics take.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GPIOPinState } from 'rp2040js';
import { Pico } from './pico.js';
import { play, readScript } from './script.js';
import { St7789 } from './st7789.js';

const BUTTON_PINS = [2, 20, 18, 16, 15];
const BACKLIGHT = 13;

const [chip, uf2, script, statics] = process.argv.slice(2);
const { model } = await import(`./${chip}.js`);
const pico = new Pico(model, readFileSync(uf2));
const longest = play(pico, new St7789(pico), BUTTON_PINS, readScript(script));
assert.equal(pico.chip.gpio[BACKLIGHT].value, GPIOPinState.High, 'the backlight is off');
assert.equal(pico.chip.spi[1].clockFrequency, (model.megahertz * 1e6) / 4);
const ram = Number(statics) + pico.stackBytes;
const name = chip === 'rp2040' ? 'chase' : 'pico2_chase';
console.log(`${name}_board_us: ${longest.full}\n${name}_tick_us: ${longest.part}\n${name}_ram: ${ram}`);
assert(longest.part <= 25_000, 'a tick of play overruns');
