import { createHash } from 'node:crypto';
import type { AnyGame } from '../games/game.ts';
import { shuffledPack } from './pack.ts';

export const DEFAULT_SEED = 'default';

export interface RoundSecret {
  roundId: number;
  secret: string;
  packs: AnyGame['packs'];
}

export interface EntropyInputs {
  seeds: readonly { seat: number; seed: string }[];
  presses: readonly string[];
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

export function commitmentTo({ roundId, secret }: RoundSecret): string {
  return sha256(`${roundId}:${secret}`);
}

export function packOf({ secret }: RoundSecret, entropy: EntropyInputs, label: string, size: number): number[] {
  const inputs = [secret, entropy.seeds.map(({ seat, seed }) => [seat, seed]), entropy.presses];
  return shuffledPack(sha256(JSON.stringify(inputs)), label, size);
}
