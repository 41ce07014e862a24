// The ST7789 of a Pico-LCD-1.3 on SPI1, as far as a driver uses it.
import assert from 'node:assert/strict';
import { GPIOPinState } from 'rp2040js';
import { hashOf } from './script.js';

const SIDE = 240;
const [DC, CS, CLOCK, DATA, RESET, SPI_FUNCTION] = [8, 9, 10, 11, 12, 1];
const [SLPOUT, INVON, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x11, 0x21, 0x29, 0x2a, 0x2b, 0x2c, 0x36, 0x3a];
// Rows and columns exchanged, and columns mirrored: the joystick is then on the left, with no offset.
const LANDSCAPE = 0x60;
// In mode 0, either chip leaves a gap of one and a half bits after each byte.
const BITS_PER_BYTE = 9.5;

export class St7789 {
  // Its memory starts as noise.
  memory = new Uint16Array(SIDE * SIDE).fill(0xa5a5);
  /** @type {Map<number, number[]>} The last arguments of each command. */
  commands = new Map();

  /** @param {import('./pico.js').Pico} pico */
  constructor(pico) {
    const [spi, pins] = [pico.chip.spi[1], pico.chip.gpio];
    this.pins = pins;
    spi.onTransmit = (byte) => {
      assert(pins[CS].value === GPIOPinState.Low && pins[RESET].value === GPIOPinState.High, 'the panel is not listening');
      assert(spi.spiMode === 0 && spi.clockFrequency <= 62.5e6, 'the SPI mode or clock is wrong');
      pico.addBusTime((BITS_PER_BYTE * 1e9) / spi.clockFrequency);
      if (pins[DC].value === GPIOPinState.Low) this.start(byte);
      else if (this.command === RAMWR) this.pixelByte(byte);
      else this.commands.get(this.command).push(byte);
      spi.completeTransmit(0);
    };
  }

  /** @param {number} command */
  start(command) {
    this.command = command;
    this.commands.set(command, []);
    if (command !== RAMWR) return;
    [this.left, this.right, this.y, this.bottom] = [CASET, RASET].flatMap((name) => {
      const bytes = Buffer.from(this.commands.get(name));
      return [bytes.readUInt16BE(0), bytes.readUInt16BE(2)];
    });
    assert(this.right < SIDE && this.bottom < SIDE, 'a window is off the panel');
    [this.x, this.highByte] = [this.left, undefined];
  }

  /** @param {number} byte */
  pixelByte(byte) {
    if (this.highByte === undefined) {
      this.highByte = byte;
      return;
    }
    assert(this.y <= this.bottom, 'too many pixels for the window');
    this.memory[this.y * SIDE + this.x] = (this.highByte << 8) | byte;
    this.highByte = undefined;
    if (this.x++ === this.right) [this.x, this.y] = [this.left, this.y + 1];
  }

  /** @returns {number} */
  hash() {
    for (const command of [SLPOUT, INVON, DISPON]) assert(this.commands.has(command), `no command ${command}`);
    assert.deepEqual([MADCTL, COLMOD].map((command) => this.commands.get(command)), [[LANDSCAPE], [0x55]]);
    for (const pin of [CLOCK, DATA]) assert.equal(this.pins[pin].functionSelect, SPI_FUNCTION);
    return hashOf(this.memory.length, (index) => this.memory[index]);
  }
}
