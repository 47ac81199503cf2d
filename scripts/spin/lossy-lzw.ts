// GIF's compression names runs of pixels that it has seen before. Where a pixel may have any of several colours, a
// longer run can be found, and that halves the file. gifenc has no such mode.

const MOST_CODES = 4096;

interface Run {
  code: number;
  indices: number[];
  last: number;
  longer: Run[];
}

/**
 * `errors` has a row for each pixel, which says how wrong each palette index would look there: 1 is as bad as a run
 * that is a pixel shorter, and infinity will not do. Returns the compressed bytes and the indices that they decode to.
 */
export function compress(errors: Float32Array, bits: number): { bytes: number[]; indices: number[] } {
  const pixels = errors.length >> bits;
  const [clear, end] = [2 ** bits, 2 ** bits + 1];
  const singles = (): Run[] =>
    Array.from({ length: clear }, (_, code) => ({ code, indices: [code], last: code, longer: [] }));
  const indices: number[] = [];
  const output = bitWriter();
  let [runs, nextCode] = [singles(), end + 1];
  let previous: Run | undefined;
  const write = (code: number): void => output.write(code, Math.min(12, 32 - Math.clz32(nextCode)));

  write(clear);
  while (indices.length < pixels) {
    const run = bestRun(runs, errors.subarray(indices.length << bits), bits);
    write(run.code);
    indices.push(...run.indices);
    // The decoder learns the same run at this point.
    const last = run.indices[0] as number;
    previous?.longer.push({ code: nextCode++, indices: [...previous.indices, last], last, longer: [] });
    previous = run;
    if (nextCode < MOST_CODES - 1) continue;
    write(clear);
    [runs, nextCode, previous] = [singles(), end + 1, undefined];
  }
  write(end);
  return { bytes: output.finish(), indices };
}

function bestRun(runs: Run[], errors: Float32Array, bits: number): Run {
  let best: Run | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  function search(choices: Run[], length: number, errorSoFar: number): void {
    if (length << bits === errors.length) return;
    for (const run of choices) {
      const error = errorSoFar + (errors[(length << bits) + run.last] as number);
      if (error === Number.POSITIVE_INFINITY) continue;
      if (length - error > bestScore) [best, bestScore] = [run, length - error];
      search(run.longer, length + 1, error);
    }
  }
  search(runs, 0, 0);
  if (!best) throw new Error('A pixel has no colour that will do');
  return best;
}

function bitWriter(): { write(code: number, width: number): void; finish(): number[] } {
  const bytes: number[] = [];
  let [waiting, count] = [0, 0];
  return {
    write(code, width) {
      waiting |= code << count;
      for (count += width; count >= 8; count -= 8) {
        bytes.push(waiting & 0xff);
        waiting >>= 8;
      }
    },
    finish: () => (count > 0 ? [...bytes, waiting] : bytes),
  };
}
