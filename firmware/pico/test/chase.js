// Runs Chase's UF2: node chase.js UF2 SCRIPT STATICS, where SCRIPT is what `chase_script` prints,
// and STATICS is the bytes of RAM that its statics take.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GPIOPinState } from 'rp2040js';
import { Pico } from './pico.js';
import { play, readScript } from './script.js';
import { St7789 } from './st7789.js';

const BUTTON_PINS = [2, 20, 18, 16, 3];
const BACKLIGHT = 13;

const pico = new Pico(readFileSync(process.argv[2]));
const longest = play(pico, new St7789(pico), BUTTON_PINS, readScript(process.argv[3]));
assert.equal(pico.chip.gpio[BACKLIGHT].value, GPIOPinState.High, 'the backlight is off');
const ram = Number(process.argv[4]) + pico.stackBytes;
console.log(`chase_board_us: ${longest.full}\nchase_tick_us: ${longest.part}\nchase_ram: ${ram}`);
assert(longest.full > 0 && longest.full <= 285_000, 'a new board takes too long to draw');
assert(longest.part <= 25_000, 'a tick of play overruns');
assert(ram <= 4096, 'the game takes over 4 KiB of RAM');
