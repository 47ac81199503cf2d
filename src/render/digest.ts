import { randomInt } from 'node:crypto';

// They are secret, so that a member cannot work out a name that would give their picture another's digest.
const SEEDS = [randomInt(2 ** 32) | 0, randomInt(2 ** 32) | 0] as const;

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/**
 * A 64-bit hash. A picture needs some hundreds, for which a string or a call of `node:crypto` each would cost more than
 * the drawing that they save. Among ten thousand, a given one is matched by chance once in 10^15.
 */
export class Digest {
  low = SEEDS[0];
  high = SEEDS[1];

  /** The canvas, too, keeps only 32 bits of a number. */
  number(value: number): this {
    float[0] = value;
    return this.mix(floatBits[0] as number);
  }

  pair(one: number, other: number): this {
    return this.number(one).number(other);
  }

  text(words: string): this {
    for (let at = 0; at < words.length; at += 1) this.mix(words.charCodeAt(at));
    return this.mix(-1);
  }

  add({ low, high }: Digest): this {
    return this.mix(low).mix(high);
  }

  private mix(bits: number): this {
    const low = Math.imul(this.low ^ bits, 0x9e3779b1);
    this.low = low ^ (low >>> 15);
    const high = Math.imul(this.high ^ bits ^ this.low, 0x85ebca6b);
    this.high = high ^ (high >>> 13);
    return this;
  }
}
