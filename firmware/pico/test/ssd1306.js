// An SSD1306 on an I2C bus, as far as a driver in horizontal addressing mode uses it.
import assert from 'node:assert/strict';

const [WIDTH, HEIGHT] = [128, 64];
// The commands that take arguments, and how many.
const ARGUMENTS = { 0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };

export class Ssd1306 {
  onAddressed = () => {};
  // Its memory starts as noise, and the panel dark.
  memory = new Uint8Array((WIDTH * HEIGHT) / 8).fill(0xa5);
  isOn = false;
  hasChargePump = false;
  addressing = 2;
  pending = [];

  constructor(i2c, address) {
    i2c.onConnect = (target) => {
      assert.equal(target, address);
      this.onAddressed();
      this.control = undefined;
      i2c.completeConnect(true);
    };
    i2c.onWriteByte = (byte) => {
      if (this.control === undefined) this.control = byte;
      else if (this.control === 0x40) this.data(byte);
      else this.command(byte);
      i2c.completeWrite(true);
    };
  }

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

  data(byte) {
    assert.equal(this.addressing, 0, 'data outside horizontal addressing mode');
    this.memory[this.page * WIDTH + this.column] = byte;
    if (this.column++ < this.columns[1]) return;
    this.column = this.columns[0];
    this.page = this.page < this.pages[1] ? this.page + 1 : this.pages[0];
  }

  // What is lit, in hex, row by row.
  frame() {
    assert(this.isOn && this.hasChargePump, 'the panel is dark');
    const rows = Buffer.alloc(this.memory.length);
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        rows[(y * WIDTH + x) >> 3] |= ((this.memory[(y >> 3) * WIDTH + x] >> (y & 7)) & 1) << (7 - (x & 7));
      }
    }
    return rows.toString('hex');
  }
}
