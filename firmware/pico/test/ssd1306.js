// An SSD1306 on an I2C bus, as far as a driver in horizontal addressing mode uses it.
import assert from 'node:assert/strict';
import { hashOf } from './script.js';

const [WIDTH, HEIGHT] = [128, 64];
// The commands that take arguments, and how many.
const ARGUMENTS = { 0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };

export class Ssd1306 {
  // Its memory starts as noise, and the panel dark.
  memory = new Uint8Array((WIDTH * HEIGHT) / 8).fill(0xa5);
  isOn = false;
  hasChargePump = false;
  addressing = 2;
  pending = [];

  /** @type {(pico: import('./pico.js').Pico, address: number | undefined) => void} */
  constructor(pico, address) {
    const i2c = pico.chip.i2c[0];
    // On the chip, filtering and the rise time add about a tenth to the period that is set.
    const bitNanos = () => 1.1 * 8 * (i2c.sclHighPeriod + i2c.sclLowPeriod);
    i2c.onConnect = (target) => {
      // A start, the address, its acknowledgement and a stop.
      pico.addBusTime(11 * bitNanos());
      this.control = undefined;
      i2c.completeConnect(target === address);
    };
    i2c.onWriteByte = (byte) => {
      pico.addBusTime(9 * bitNanos());
      if (this.control === undefined) this.control = byte;
      else if (this.control === 0x40) this.data(byte);
      else this.command(byte);
      i2c.completeWrite(true);
    };
  }

  /** @param {number} byte */
  command(byte) {
    assert.equal(this.control, 0, 'an unknown control byte');
    this.pending.push(byte);
    const [code, first, last] = this.pending;
    if (this.pending.length <= (ARGUMENTS[code] ?? 0)) return;
    this.pending = [];
    if (code === 0x20) this.addressing = first;
    if (code === 0x21) [this.columns, this.column] = [[first, last], first];
    if (code === 0x22) [this.pages, this.page] = [[first, last], first];
    if (code === 0x8d) this.hasChargePump = first === 0x14;
    if (code === 0xae || code === 0xaf) this.isOn = code === 0xaf;
  }

  /** @param {number} byte */
  data(byte) {
    assert.equal(this.addressing, 0, 'data outside horizontal addressing mode');
    this.memory[this.page * WIDTH + this.column] = byte;
    if (this.column++ < this.columns[1]) return;
    this.column = this.columns[0];
    this.page = this.page < this.pages[1] ? this.page + 1 : this.pages[0];
  }

  /** @returns {number} The hash of what is lit. */
  hash() {
    assert(this.isOn && this.hasChargePump, 'the panel is dark');
    return hashOf(WIDTH * HEIGHT, (index) => {
      const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
      return (this.memory[(y >> 3) * WIDTH + x] >> (y & 7)) & 1;
    });
  }
}
