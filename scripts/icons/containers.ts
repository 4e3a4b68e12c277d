export interface Picture {
  readonly size: number;
  readonly png: Buffer;
}

const ICO_HEADER_BYTES = 6;
const ICO_ENTRY_BYTES = 16;

/** The PNG chunks of an Apple icon. From ic11 on they are for dense screens, at twice their nominal size. */
export const ICNS_CHUNKS = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

export function packIco(pictures: readonly Picture[]): Buffer {
  const directory = Buffer.alloc(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * pictures.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(pictures.length, 4);
  let offset = directory.length;
  pictures.forEach(({ size, png }, index) => {
    const entry = directory.subarray(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * index);
    // Width and height take a byte each, in which 0 stands for 256. One plane of 32 bits follows.
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
  });
  return Buffer.concat([directory, ...pictures.map(({ png }) => png)]);
}

function chunk(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(8, type, 'ascii');
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

export function packIcns(pngs: Readonly<Record<string, Buffer>>): Buffer {
  return chunk('icns', Buffer.concat(Object.entries(pngs).map(([type, png]) => chunk(type, png))));
}
