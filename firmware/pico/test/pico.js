// An emulated Pico that has booted a UF2 file.
import assert from 'node:assert/strict';
import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const TIMER_LOW = 0x40054028;
const GPIO_IN = 0xd0000004;
const NANOS_PER_CYCLE = 8;

export class Pico {
  // Called just before the firmware's first look at the pins in a tick.
  onTick = () => {};

  constructor(uf2) {
    const chip = (this.chip = new RP2040());
    chip.logger = new ConsoleLogger(LogLevel.Error);
    this.flash(uf2);
    // There is no boot ROM, so do what the second stage would: start from the vector table.
    chip.core.VTOR = FLASH + 256;
    chip.core.SP = chip.readUint32(FLASH + 256);
    chip.core.PC = chip.readUint32(FLASH + 260) & ~1;

    const read = chip.readUint32.bind(chip);
    let lastLook = -Infinity;
    chip.readUint32 = (address) => {
      // Time flies while the firmware only waits for it.
      if (address >>> 0 === TIMER_LOW) chip.clock.tick(250_000);
      if (address >>> 0 === GPIO_IN) {
        if (this.millis - lastLook > 1) this.onTick(this.millis - lastLook);
        lastLook = this.millis;
      }
      return read(address);
    };
  }

  get millis() {
    return this.chip.clock.nanos / 1e6;
  }

  // Checks what the boot ROM would: the blocks' magic numbers and family, and the second stage's CRC.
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

  runUntil(isDone, limitMillis) {
    const deadline = this.millis + limitMillis;
    while (!isDone()) {
      assert(this.millis < deadline, 'the firmware is stuck');
      for (let count = 0; count < 100; count++) {
        this.chip.clock.tick(this.chip.core.executeInstruction() * NANOS_PER_CYCLE);
      }
    }
  }
}
