import { createHmac, randomBytes } from 'node:crypto';

const WORD_RANGE = 2 ** 32;

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** A uniform shuffle of 0 to size - 1 (Fisher-Yates, from the front) that depends only on the secret and the label. */
export function shuffledPack(secret: string, label: string, size: number): number[] {
  const words = randomWords(secret, label);
  const pack = [...Array(size).keys()];
  for (let position = 0; position < size - 1; position += 1) {
    const other = position + below(size - position, words);
    [pack[position], pack[other]] = [pack[other] as number, pack[position] as number];
  }
  return pack;
}

function* randomWords(secret: string, label: string): Generator<number, never> {
  const key = Buffer.from(secret, 'hex');
  for (let counter = 0; ; counter += 1) {
    const block = createHmac('sha256', key).update(`${label}:${counter}`).digest();
    for (let offset = 0; offset < block.length; offset += 4) yield block.readUInt32BE(offset);
  }
}

/** Words from the uneven end of the range are thrown away, or low numbers would come up slightly more often. */
export function below(bound: number, words: Iterator<number, never>): number {
  const evenRange = WORD_RANGE - (WORD_RANGE % bound);
  for (;;) {
    const word = words.next().value;
    if (word < evenRange) return word % bound;
  }
}
