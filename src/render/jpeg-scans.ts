// A JPEG is a header and a scan, which is the encoded pixels. A scan may start afresh at regular intervals, after a
// restart marker, so parts of a picture that were encoded apart can be joined without decoding them.

const [START_OF_FRAME, START_OF_SCAN, RESTART_INTERVAL] = [0xc0, 0xda, 0xdd];
const [FIRST_RESTART, END_OF_IMAGE, MARKER_BYTES] = [0xffd0, 0xffd9, 2];
const SQUARE = 16;

/** A header is a row of segments, which each begin with a marker and a length. */
const after = (jpeg: Buffer, segmentAt: number): number =>
  segmentAt + MARKER_BYTES + jpeg.readUInt16BE(segmentAt + MARKER_BYTES);

function find(jpeg: Buffer, marker: number): number {
  let at = MARKER_BYTES;
  while (jpeg[at + 1] !== marker) at = after(jpeg, at);
  return at;
}

export const scanOf = (jpeg: Buffer): Uint8Array =>
  jpeg.subarray(after(jpeg, find(jpeg, START_OF_SCAN)), jpeg.length - MARKER_BYTES);

/** Joins the scans of parts that are `partWidth` wide and one square high. `sample` was encoded as they were. */
export function joinScans(
  sample: Buffer,
  { width, height }: { width: number; height: number },
  partWidth: number,
  scans: Uint8Array[],
): Buffer {
  const scanAt = find(sample, START_OF_SCAN);
  const interval = Buffer.of(0xff, RESTART_INTERVAL, 0, 4, 0, partWidth / SQUARE);
  const headerBytes = after(sample, scanAt) + interval.length;
  const jpeg = Buffer.allocUnsafeSlow(scans.reduce((sum, scan) => sum + scan.length + MARKER_BYTES, headerBytes));

  let at = sample.copy(jpeg, 0, 0, scanAt);
  at += interval.copy(jpeg, at);
  at += sample.copy(jpeg, at, scanAt, after(sample, scanAt));
  const sizeAt = find(sample, START_OF_FRAME) + 5;
  jpeg.writeUInt16BE(height, sizeAt);
  jpeg.writeUInt16BE(width, sizeAt + 2);
  for (const [index, scan] of scans.entries()) {
    jpeg.set(scan, at);
    at += scan.length;
    // Restart markers count from 0 to 7, and then begin again.
    at = jpeg.writeUInt16BE(index === scans.length - 1 ? END_OF_IMAGE : FIRST_RESTART + (index % 8), at);
  }
  return jpeg;
}
