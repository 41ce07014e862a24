// The Pico's chip, in rp2040js.
import assert from 'node:assert/strict';
import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const WATCHDOG = 0x40058000;
const SSI_BAUDR = 0x18000014;
const MEGAHERTZ = 125;

/** @returns {RP2040} */
const newChip = () => Object.assign(new RP2040(), { logger: new ConsoleLogger(LogLevel.Error) });

/**
 * Checks its CRC, as the boot ROM would, and runs it up to its choice of the flash clock.
 * @param {Buffer} loader
 */
function checkSecondStage(loader) {
  let crc = -1;
  for (const byte of loader.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  }
  assert.equal(crc, loader.readInt32LE(252), 'the second stage has a bad CRC');

  const chip = newChip();
  chip.flash.set(loader);
  [chip.core.PC, chip.core.SP] = [FLASH, 0x20041000];
  let divisor;
  const write = chip.writeUint32.bind(chip);
  chip.writeUint32 = (address, value) => (address === SSI_BAUDR ? (divisor = value) : write(address, value));
  for (let count = 0; count < 100 && divisor === undefined; count++) chip.core.executeInstruction();
  assert(MEGAHERTZ / divisor <= 50, `a divisor of ${divisor} reads the flash at over 50 MHz`);
}

/** @type {import('./pico.js').Model} */
export const model = {
  family: 0xe48bff56,
  megahertz: MEGAHERTZ,
  timerLow: 0x40054028,
  hertzOf: (chip) => chip.clkSys,

  boot(image) {
    checkSecondStage(image.subarray(0, 256));
    const chip = newChip();
    const { core } = chip;
    chip.flash.set(image);
    // There is no boot ROM, so do what the second stage would: start from the vector table.
    core.VTOR = FLASH + 256;
    core.SP = image.readUInt32LE(256);
    core.PC = image.readUInt32LE(260) & ~1;
    const watchdog = chip.peripherals[WATCHDOG >>> 12];
    return { chip, watchdog, registers: core.registers, step: () => core.executeInstruction() };
  },
};
