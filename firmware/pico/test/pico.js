// An emulated Pico that has booted a UF2 file.
import assert from 'node:assert/strict';
import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const TIMER_LOW = 0x40054028;
const GPIO_IN = 0xd0000004;
const WATCHDOG = 0x40058000;
const SSI_BAUDR = 0x18000014;
const NANOS_PER_CYCLE = 8;

export class Pico {
  /** @type {(millisSinceLast: number) => void} Called just before a tick's first look at the pins. */
  onTick = () => {};
  // The work of the last tick: its cycles, plus its time on the bus, with no overlap assumed.
  lastTickNanos = 0;
  isWaiting = false;
  stackBytes = 0;

  /** @param {Buffer} uf2 */
  constructor(uf2) {
    const chip = (this.chip = new RP2040());
    chip.logger = new ConsoleLogger(LogLevel.Error);
    this.flash(uf2);
    this.checkFlashClock();
    // There is no boot ROM, so do what the second stage would: start from the vector table.
    chip.core.VTOR = FLASH + 256;
    chip.core.SP = this.stackTop = chip.readUint32(FLASH + 256);
    chip.core.PC = chip.readUint32(FLASH + 260) & ~1;
    chip.peripherals[WATCHDOG >>> 12].onWatchdogTrigger = () => assert.fail('the watchdog restarted the chip');
    // No button is held.
    for (const pin of chip.gpio) pin.setInputValue(true);

    const read = chip.readUint32.bind(chip);
    let [tickStart, isInTick] = [-Infinity, false];
    chip.readUint32 = (address) => {
      if (address >>> 0 === TIMER_LOW) {
        if (isInTick) this.lastTickNanos = chip.clock.nanos - tickStart;
        [isInTick, this.isWaiting] = [false, true];
        // Time flies while the firmware only waits for it.
        chip.clock.tick(250_000);
      }
      if (address >>> 0 === GPIO_IN && !isInTick) {
        this.onTick((chip.clock.nanos - tickStart) / 1e6);
        [tickStart, isInTick, this.isWaiting] = [chip.clock.nanos, true, false];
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

  // Runs the second stage up to its choice of the flash clock.
  checkFlashClock() {
    const chip = new RP2040();
    chip.logger = new ConsoleLogger(LogLevel.Error);
    chip.flash.set(this.chip.flash.subarray(0, 256));
    [chip.core.PC, chip.core.SP] = [FLASH, 0x20041000];
    let divisor;
    const write = chip.writeUint32.bind(chip);
    chip.writeUint32 = (address, value) => (address === SSI_BAUDR ? (divisor = value) : write(address, value));
    for (let count = 0; count < 100 && divisor === undefined; count++) chip.core.executeInstruction();
    assert(125 / divisor <= 50, `a divisor of ${divisor} reads the flash at over 50 MHz`);
  }

  get millis() {
    return this.chip.clock.nanos / 1e6;
  }

  /**
   * Checks what the boot ROM would: the blocks' magic numbers and family, and the second stage's CRC.
   * @param {Buffer} uf2
   */
  flash(uf2) {
    for (let start = 0; start < uf2.length; start += 512) {
      const word = (index) => uf2.readUInt32LE(start + 4 * index);
      assert.deepEqual([0, 1, 7, 127].map(word), [0x0a324655, 0x9e5d5157, 0xe48bff56, 0x0ab16f30]);
      this.chip.flash.set(uf2.subarray(start + 32, start + 32 + word(4)), word(3) - FLASH);
    }
    let crc = -1;
    for (const byte of this.chip.flash.subarray(0, 252)) {
      crc ^= byte << 24;
      for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
    }
    assert.equal(crc >>> 0, this.chip.readUint32(FLASH + 252) >>> 0, 'the second stage has a bad CRC');
  }

  /** @param {number} millis */
  runFor(millis) {
    const end = this.millis + millis;
    this.runUntil(() => this.millis >= end, Infinity);
  }

  /** @type {(isDone: () => boolean, limitMillis: number) => void} */
  runUntil(isDone, limitMillis) {
    const deadline = this.millis + limitMillis;
    while (!isDone()) {
      assert(this.millis < deadline, 'the firmware is stuck');
      for (let count = 0; count < 100; count++) {
        this.chip.clock.tick(this.chip.core.executeInstruction() * NANOS_PER_CYCLE);
        this.stackBytes = Math.max(this.stackBytes, this.stackTop - this.chip.core.SP);
      }
    }
  }
}
