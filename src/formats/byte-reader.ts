import { MinesweeperError } from "../core/errors.ts";

/** Reads big-endian fields in turn. Reading past the end is an error that says where the file stops. */
export class ByteReader {
  readonly bytes: Uint8Array;
  offset = 0;
  /** What is being read, for the message: "its list of mines". */
  part = "its header";
  private readonly format: string;

  constructor(bytes: Uint8Array, format: string) {
    this.bytes = bytes;
    this.format = format;
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  damaged(cause: string): MinesweeperError {
    return new MinesweeperError("bad-input", `This ${this.format} file is damaged: ${cause}`);
  }

  cutShort(): MinesweeperError {
    return new MinesweeperError(
      "bad-input",
      `This ${this.format} file is cut short: it ends in ${this.part}.`,
    );
  }

  unknownEvent(code: number): MinesweeperError {
    return this.damaged(`it has an event of the unknown kind ${code}.`);
  }

  /** Moves on by `length` bytes, and returns where they start. */
  skip(length: number): number {
    if (length > this.remaining) throw this.cutShort();
    this.offset += length;
    return this.offset - length;
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.offset);
  }

  /** The next `length` bytes as a reader of their own. */
  section(length: number, part: string): ByteReader {
    this.part = part;
    const section = new ByteReader(this.take(length), this.format);
    section.part = part;
    return section;
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  u16(): number {
    return (this.u8() << 8) | this.u8();
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    return (this.u16() << 8) | this.u8();
  }

  u32(): number {
    return ((this.u16() << 16) | this.u16()) >>> 0;
  }

  /** Bytes up to a zero byte, which is consumed. */
  terminated(): Uint8Array {
    const end = this.bytes.indexOf(0, this.offset);
    if (end < 0) throw this.cutShort();
    return this.take(end + 1 - this.offset).subarray(0, -1);
  }
}
