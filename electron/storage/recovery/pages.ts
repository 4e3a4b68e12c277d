import { fstatSync, readSync } from 'node:fs';

// SQLite gives up at the first bad page of a table, and all that lies below it. So a damaged file is read here, a page
// at a time, as https://www.sqlite.org/fileformat2.html describes it.

const USUAL_PAGE_SIZE = 4096;
const FILE_HEADER_BYTES = 100;
const PAGE_KINDS: Partial<Record<number, { keyed: boolean; leaf: boolean }>> = {
  0x02: { keyed: true, leaf: false },
  0x05: { keyed: false, leaf: false },
  0x0a: { keyed: true, leaf: true },
  0x0d: { keyed: false, leaf: true },
};
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6, 8];
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export type Value = number | string | null;

export interface Row {
  /** Null in an index, and in a table without row ids. */
  readonly rowid: number | null;
  readonly values: readonly Value[];
}

export interface Page {
  readonly children: readonly number[];
  /** Those that can be read. */
  readonly rows: readonly Row[];
  /** Every cell could be read, and no byte is unaccounted for. */
  readonly whole: boolean;
}

/** Like a Buffer's own readers, it throws beyond the end. */
class Cursor {
  constructor(
    private readonly bytes: Buffer,
    public at = 0,
  ) {}

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new RangeError('past the end');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  varint(): number {
    let value = 0;
    for (let byte = 0x80; byte >= 0x80; value = value * 0x80 + (byte & 0x7f)) byte = this.bytes.readUInt8(this.at++);
    return value;
  }
}

function valueOf(serialType: number, body: Cursor): Value {
  if (serialType === 0) return null;
  if (serialType === 6) return Number(body.take(8).readBigInt64BE());
  if (serialType < 6) return body.take(INTEGER_BYTES[serialType]).readIntBE(0, INTEGER_BYTES[serialType]);
  if (serialType === 7) return body.take(8).readDoubleBE();
  if (serialType < 10) return serialType - 8;
  if (serialType < 13 || serialType % 2 === 0) throw new RangeError('no column of ours holds a blob');
  return utf8.decode(body.take((serialType - 13) / 2));
}

function valuesOf(record: Buffer): Value[] {
  const header = new Cursor(record);
  const headerBytes = header.varint();
  const body = new Cursor(record, headerBytes);
  const values: Value[] = [];
  while (header.at < headerBytes) values.push(valueOf(header.varint(), body));
  if (body.at !== record.length) throw new RangeError('the values do not fill their record');
  return values;
}

export class PageFile {
  readonly pageCount: number;
  private readonly pageSize: number = USUAL_PAGE_SIZE;

  constructor(private readonly descriptor: number) {
    const header = this.bytesOf(1);
    const stated = header.readUInt16BE(16);
    if (header.toString('latin1', 0, 6) === 'SQLite' && Number.isInteger(Math.log2(stated)) && stated >= 512) {
      this.pageSize = stated;
    }
    this.pageCount = Math.ceil(fstatSync(descriptor).size / this.pageSize);
  }

  /** Null for anything but a page of a table or an index. */
  read(number: number): Page | null {
    const bytes = this.bytesOf(number);
    const start = number === 1 ? FILE_HEADER_BYTES : 0;
    const kind = PAGE_KINDS[bytes[start]];
    if (!kind) return null;
    const children = kind.leaf ? [] : [bytes.readUInt32BE(start + 8)];
    const rows: Row[] = [];
    const pointers = start + (kind.leaf ? 8 : 12);
    const cellCount = Math.min(bytes.readUInt16BE(start + 3), (this.pageSize - pointers) >> 1);
    let accounted = bytes.readUInt16BE(start + 5) + bytes[start + 7];
    let whole = true;
    for (let index = 0; index < cellCount; index++) {
      const offset = bytes.readUInt16BE(pointers + 2 * index);
      const cell = new Cursor(bytes, offset);
      try {
        if (!kind.leaf) children.push(cell.take(4).readUInt32BE());
        if (kind.leaf || kind.keyed) rows.push(this.rowAt(cell, kind.keyed));
        else cell.varint();
        accounted += Math.max(4, cell.at - offset);
      } catch {
        whole = false;
      }
    }
    // Free blocks are chained in rising order.
    for (let last = 0, at = bytes.readUInt16BE(start + 1); at > last && at <= this.pageSize - 4;) {
      accounted += bytes.readUInt16BE(at + 2);
      [last, at] = [at, bytes.readUInt16BE(at)];
    }
    return { children, rows, whole: whole && accounted === this.pageSize };
  }

  /** These may still hold rows that were deleted. */
  freePages(): Set<number> {
    const free = new Set<number>();
    for (let trunk = this.bytesOf(1).readUInt32BE(32); trunk > 0 && !free.has(trunk);) {
      const bytes = this.bytesOf(trunk);
      const end = 8 + 4 * bytes.readUInt32BE(4);
      if (end > this.pageSize) break;
      free.add(trunk);
      for (let at = 8; at < end; at += 4) free.add(bytes.readUInt32BE(at));
      trunk = bytes.readUInt32BE(0);
    }
    return free;
  }

  private rowAt(cell: Cursor, keyed: boolean): Row {
    const size = cell.varint();
    const rowid = keyed ? null : cell.varint();
    const most = keyed ? Math.floor(((this.pageSize - 12) * 64) / 255) - 23 : this.pageSize - 35;
    if (size <= most) return { rowid, values: valuesOf(cell.take(size)) };

    const least = Math.floor(((this.pageSize - 12) * 32) / 255) - 23;
    const fitted = least + ((size - least) % (this.pageSize - 4));
    const pieces = [cell.take(fitted <= most ? fitted : least)];
    const followed = new Set([0]);
    for (let next = cell.take(4).readUInt32BE(), left = size - pieces[0].length; left > 0; left -= this.pageSize - 4) {
      if (followed.has(next) || next > this.pageCount) throw new RangeError('the overflow pages end early');
      followed.add(next);
      const overflow = this.bytesOf(next);
      pieces.push(overflow.subarray(4, 4 + left));
      next = overflow.readUInt32BE();
    }
    return { rowid, values: valuesOf(Buffer.concat(pieces)) };
  }

  private bytesOf(number: number): Buffer {
    const bytes = Buffer.alloc(this.pageSize);
    try {
      if (number > 0) readSync(this.descriptor, bytes, 0, this.pageSize, (number - 1) * this.pageSize);
    } catch {
      // A bad sector costs its own page only.
    }
    return bytes;
  }
}
