import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { Draws, Entropy } from '../db/schema/tables.ts';
import { commitmentTo, entropyOf, packOf, type RoundSecret } from '../fair/draw.ts';
import { newSecret, shuffledPack } from '../fair/pack.ts';
import type { AnyGame } from '../games/game.ts';
import type { TableRow } from './table.ts';

export type Rounds = Pick<TableRow, 'roundId' | 'roundSecret' | 'draws'>;

/** The latest are the ones that the operator could least foresee. */
const PRESSES_KEPT = 8;

const NEXT_ID = prepared<{ id: number }>('select nextval($1::text::regclass)::float8 as id');

/** Deals one step's packs, and keeps track of what they were drawn from. */
export interface Dealer {
  /** The acting interaction joins the entropy of this round, unless that is fixed, and of the next. */
  notePress(interactionId: string): void;
  pack(label: string, size: number): number[];
  /** As they must be stored with the step. */
  draws(): Draws | null;
}

export function dealerAt(row: TableRow, game: AnyGame, seeds: () => Entropy['seeds']): Dealer {
  let { draws } = row;
  return {
    notePress(interactionId) {
      // The press that opens a table was made before there was a commitment.
      if (!draws || row.seq === 0) return;
      const add = (presses: string[]): string[] => [...presses, interactionId].slice(-PRESSES_KEPT);
      const next = { ...draws.next, presses: add(draws.next.presses) };
      draws = { ...draws, presses: draws.entropy ? [] : add(draws.presses), next };
    },
    pack(label, size) {
      if (!draws) return shuffledPack(row.roundSecret, label, size);
      const entropy = draws.entropy ?? { seeds: seeds(), presses: draws.presses };
      draws = { ...draws, entropy };
      return packOf(secretOf(game, row.roundId, row.roundSecret), entropyOf(draws.commitment, entropy), label, size);
    },
    draws: () => draws,
  };
}

/** The next round becomes the present one, and a new one is committed to behind it. */
export async function advanceDraws(tx: Tx, game: AnyGame, draws: Draws | null): Promise<Rounds> {
  const { roundId, secret, commitment, presses } = draws?.next ?? (await reserveRound(tx, game));
  const next = await reserveRound(tx, game);
  return { roundId, roundSecret: secret, draws: { commitment, presses, entropy: null, next } };
}

async function reserveRound(tx: Tx, game: AnyGame): Promise<Draws['next']> {
  const [next] = await NEXT_ID(tx, ['round_ids']);
  if (!next) throw new Error('No round id was given');
  const secret = newSecret();
  return { roundId: next.id, secret, commitment: commitmentTo(secretOf(game, next.id, secret)), presses: [] };
}

function secretOf({ id, packs }: AnyGame, round: number, secret: string): RoundSecret {
  return { game: id, round, secret, packs };
}
