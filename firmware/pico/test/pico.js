// An emulated Pico or Pico 2 that has booted a UF2 file.
import assert from 'node:assert/strict';

const FLASH = 0x10000000;
const GPIO_IN = 0xd0000004;
const SP = 13;

/**
 * What differs between the chips.
 * @typedef {object} Model
 * @property {number} family Of its UF2 files.
 * @property {number} megahertz
 * @property {number} timerLow The address of the timer's low word.
 * @property {(chip: object) => boolean} [resetsProcessor] Whether the watchdog was told to.
 * @property {(chip: object) => number} hertzOf The system clock that the program has set.
 * @property {(image: Buffer) => {chip: object, watchdog: object, registers: Uint32Array, step: () => number}} boot
 *   Leaves the chip at the program's first instruction. `step` runs one, and returns its cycles.
 */

/**
 * Checks each block as the boot ROM would, and returns the start of the flash.
 * @type {(uf2: Buffer, family: number) => Buffer}
 */
function unpack(uf2, family) {
  const count = uf2.length / 512;
  const image = Buffer.alloc(256 * count);
  for (let block = 0; block < count; block++) {
    const word = (index) => uf2.readUInt32LE(512 * block + 4 * index);
    const header = [0x0a324655, 0x9e5d5157, 0x2000, FLASH + 256 * block, 256, block, count, family, 0x0ab16f30];
    assert.deepEqual([0, 1, 2, 3, 4, 5, 6, 7, 127].map(word), header);
    uf2.copy(image, 256 * block, 512 * block + 32, 512 * block + 288);
  }
  return image;
}

export class Pico {
  /** @type {(millisSinceLast: number) => void} Called just before a tick's first look at the pins. */
  onTick = () => {};
  // The work of the last tick: its cycles, plus its time on the bus, with no overlap assumed.
  lastTickNanos = 0;
  stackBytes = 0;

  /** @type {(model: Model, uf2: Buffer) => void} */
  constructor(model, uf2) {
    const { chip, watchdog, registers, step } = model.boot(unpack(uf2, model.family));
    Object.assign(this, { model, chip, registers, step, stackTop: registers[SP], cycleNanos: 1000 / model.megahertz });
    watchdog.onWatchdogTrigger = () => assert.fail('the watchdog restarted the chip');
    // No button is held.
    for (const pin of chip.gpio) pin.setInputValue(true);

    const read = chip.readUint32.bind(chip);
    let [tickStart, isInTick] = [-Infinity, false];
    chip.readUint32 = (address) => {
      if (address >>> 0 === model.timerLow) {
        if (isInTick) this.lastTickNanos = chip.clock.nanos - tickStart;
        isInTick = false;
        // Time flies while the firmware only waits for it.
        chip.clock.tick(250_000);
      }
      if (address >>> 0 === GPIO_IN && !isInTick) {
        this.onTick((chip.clock.nanos - tickStart) / 1e6);
        [tickStart, isInTick] = [chip.clock.nanos, true];
      }
      return read(address);
    };
  }

  /**
   * The emulator finishes a transfer at once, so each device adds the time that it takes.
   * @param {number} nanos
   */
  addBusTime(nanos) {
    this.chip.clock.tick(nanos);
  }

  /** @returns {number} */
  get millis() {
    return this.chip.clock.nanos / 1e6;
  }

  /** @param {number} millis */
  runFor(millis) {
    const end = this.millis + millis;
    this.runUntil(() => this.millis >= end, Infinity);
  }

  /** @type {(isDone: () => boolean, limitMillis: number) => void} */
  runUntil(isDone, limitMillis) {
    const { chip, registers, step, cycleNanos } = this;
    const deadline = this.millis + limitMillis;
    while (!isDone()) {
      assert(this.millis < deadline, 'the firmware is stuck');
      let lowest = this.stackTop;
      for (let count = 0; count < 100; count++) {
        chip.clock.tick(step() * cycleNanos);
        if (registers[SP] < lowest) lowest = registers[SP];
      }
      this.stackBytes = Math.max(this.stackBytes, this.stackTop - lowest);
    }
  }
}
