// A 128x64 OLED module on I2C0, with either controller. A command that the controller lacks is an error.
// The commands follow the crates `ssd1306` and `sh1106`, U8g2, and github.com/yet-another-gauge/sh1106.
import assert from 'node:assert/strict';
import { hashOf } from './script.js';

const [WIDTH, HEIGHT] = [128, 64];
const [COMMANDS, PIXELS] = [0x00, 0x40];

/**
 * @typedef {[first: number, last: number, hasArgument?: boolean]} Command
 *   A range of codes. Its setting is the argument, or else the code less the first one.
 * @typedef {object} Controller
 * @property {number} columns Of its memory. The panel shows the middle ones.
 * @property {Record<string, Command>} commands
 * @property {Record<string, number>} needs The settings without which the picture is dark or wrong.
 */

/** @type {Record<string, Command>} */
const SHARED_COMMANDS = {
  columnLow: [0x00, 0x0f],
  columnHigh: [0x10, 0x1f],
  startLine: [0x40, 0x7f],
  contrast: [0x81, 0x81, true],
  mirrorColumns: [0xa0, 0xa1],
  allLit: [0xa4, 0xa5],
  inverted: [0xa6, 0xa7],
  lastRow: [0xa8, 0xa8, true],
  on: [0xae, 0xaf],
  page: [0xb0, 0xb7],
  mirrorRows: [0xc0, 0xc8],
  offset: [0xd3, 0xd3, true],
  clock: [0xd5, 0xd5, true],
  precharge: [0xd9, 0xd9, true],
  rowWiring: [0xda, 0xda, true],
  deselectLevel: [0xdb, 0xdb, true],
  nothing: [0xe3, 0xe3],
};
// A module has no reset pin, so the firmware must not count on any setting from before.
const SHARED_NEEDS = {
  on: 1, startLine: 0, offset: 0, lastRow: 63, rowWiring: 0x12, mirrorColumns: 1, mirrorRows: 8, allLit: 0, inverted: 0,
};

/** @type {Record<string, Controller>} */
export const CONTROLLERS = {
  // In page addressing mode only.
  ssd1306: {
    columns: 128,
    commands: { ...SHARED_COMMANDS, addressing: [0x20, 0x20, true], scrolling: [0x2e, 0x2f], pump: [0x8d, 0x8d, true] },
    needs: { ...SHARED_NEEDS, addressing: 2, scrolling: 0, pump: 0x14 },
  },
  sh1106: {
    columns: 132,
    commands: { ...SHARED_COMMANDS, pumpVoltage: [0x30, 0x33], pump: [0xad, 0xad, true] },
    needs: { ...SHARED_NEEDS, pump: 0x8b, pumpVoltage: 2 },
  },
};

export class OledPanel {
  /** @type {Record<string, number>} */
  settings = {};
  /** @type {string | undefined} The command whose argument comes next. */
  pending;

  /** @type {(pico: import('./pico.js').Pico, controller: Controller, address: number | undefined) => void} */
  constructor(pico, controller, address) {
    this.controller = controller;
    // Its memory starts as noise.
    this.memory = new Uint8Array((controller.columns * HEIGHT) / 8).fill(0xa5);
    const i2c = pico.chip.i2c[0];
    const bitNanos = () => {
      const [low, high] = [i2c.sclLowPeriod, i2c.sclHighPeriod].map((cycles) => cycles * pico.cycleNanos);
      assert(low >= 1300 && high >= 600 && low + high >= 2499, 'the I2C clock is too fast for the controller');
      // On the chip, filtering and the rise time add about a tenth to the period that is set.
      return 1.1 * (low + high);
    };
    i2c.onConnect = (target) => {
      // A start, the address, its acknowledgement and a stop.
      pico.addBusTime(11 * bitNanos());
      this.control = undefined;
      i2c.completeConnect(target === address);
    };
    i2c.onWriteByte = (byte) => {
      pico.addBusTime(9 * bitNanos());
      if (this.control === undefined) this.control = byte;
      else if (this.control === PIXELS) this.pixels(byte);
      else this.command(byte);
      i2c.completeWrite(true);
    };
  }

  /** @returns {boolean} */
  get isOn() {
    return this.settings.on === 1;
  }

  /** @param {number} byte */
  command(byte) {
    assert.equal(this.control, COMMANDS, 'an unknown control byte');
    if (this.pending) {
      assert(this.pending !== 'pump' || !this.isOn, 'the charge pump was set while the display was on');
      [this.settings[this.pending], this.pending] = [byte, undefined];
      return;
    }
    const found = Object.entries(this.controller.commands).find(([, [first, last]]) => first <= byte && byte <= last);
    assert(found, `the controller has no command ${byte.toString(16)}`);
    const [name, [first, , hasArgument]] = found;
    if (hasArgument) this.pending = name;
    else this.settings[name] = byte - first;
  }

  /**
   * Only the column moves on, so a write cannot continue on the next page.
   * @param {number} byte
   */
  pixels(byte) {
    const { settings, controller } = this;
    const column = 16 * settings.columnHigh + settings.columnLow;
    assert(column < controller.columns && settings.page >= 0, 'a write is outside the memory');
    this.memory[settings.page * controller.columns + column] = byte;
    [settings.columnHigh, settings.columnLow] = [(column + 1) >> 4, (column + 1) & 15];
  }

  /** @returns {number} The hash of what is lit. */
  hash() {
    const { columns, needs } = this.controller;
    for (const name in needs) assert.equal(this.settings[name], needs[name], `the setting "${name}" is wrong`);
    const left = (columns - WIDTH) / 2;
    return hashOf(WIDTH * HEIGHT, (index) => {
      const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
      return (this.memory[(y >> 3) * columns + left + x] >> (y & 7)) & 1;
    });
  }
}
