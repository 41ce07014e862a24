// The Pico 2's chip, in rp2350js. It starts in the real boot ROM, which must accept the program.
import assert from 'node:assert/strict';
import { ConsoleLogger, RP2350 } from 'rp2350js';

const [PSM, WDSEL, PROC0] = [0x40018000, 0x08, 1 << 23];
const PLL_SYS = 0x40050000;
const QMI_M0_TIMING = 0x400d000c;
const MEGAHERTZ = 150;
const LOG_ERRORS = 3;
const [ADR_FORWARD, ADR_BACK] = [0xf20f, 0xf2af];

/**
 * Runs one instruction. rp2350js 2.0.1 does not round the PC down to a word in `ADR.W`, as Armv8-M
 * does, so such a result is corrected.
 * @type {(chip: RP2350, core: import('rp2350js').CortexM33Core) => number}
 */
function step(chip, core) {
  const { r } = core.regs;
  const pc = r[15];
  const cycles = core.executeInstruction();
  if ((pc & 2) === 0) return cycles;
  const first = chip.readUint16(pc);
  if ((first & 0xfbff) === ADR_FORWARD || (first & 0xfbff) === ADR_BACK) {
    const second = chip.readUint16(pc + 2);
    const offset = ((first & 0x400) << 1) | ((second & 0x7000) >> 4) | (second & 0xff);
    const [target, unrounded] = [(second >> 8) & 15, pc + 4 + ((first & 0xfbff) === ADR_BACK ? -offset : offset)];
    if (second < 0x8000 && r[target] === unrounded) r[target] -= 2;
  }
  return cycles;
}

/** @type {import('./pico.js').Model} */
export const model = {
  family: 0xe48bff59,
  megahertz: MEGAHERTZ,
  timerLow: 0x400b0028,
  resetsProcessor: (chip) => (chip.findPeripheral(PSM).wholeWdsel & PROC0) !== 0,
  hertzOf: (chip) => chip.findPeripheral(PLL_SYS).foutpostdiv,

  boot(image) {
    const chip = new RP2350({ coreArch: 'arm' });
    const core = chip.armCore0;
    chip.logger = new ConsoleLogger(LOG_ERRORS);
    chip.flash.set(image);
    // The emulator would stay at 125 MHz, whatever the program sets.
    chip.clkSys = chip.clkPeri = MEGAHERTZ * 1e6;

    // The emulator keeps only 17 bits of WDSEL, and the processors' bits are above them.
    const power = chip.findPeripheral(PSM);
    const writePower = power.writeUint32.bind(power);
    power.writeUint32 = (offset, value) => {
      if (offset === WDSEL) power.wholeWdsel = value;
      writePower(offset, value);
    };

    let divisor;
    const write = chip.writeUint32.bind(chip);
    chip.writeUint32 = (address, value) => (address >>> 0 === QMI_M0_TIMING ? (divisor = value & 0xff) : write(address, value));
    const entry = image.readUInt32LE(4) & ~1;
    for (let count = 0; core.PC !== entry; count++) {
      assert(count < 1e6, 'the boot ROM does not start the program');
      chip.step();
    }
    delete chip.writeUint32;
    assert(MEGAHERTZ / divisor <= 50, `a divisor of ${divisor} reads the flash at over 50 MHz`);
    return { chip, watchdog: chip.watchdog, registers: core.regs.r, step: () => step(chip, core) };
  },
};
