import type { Ranking } from './ranking/ranking.ts';

export const VARIANT_IDS = [
  'showdown5',
  'draw5',
  'double-draw',
  'triple-draw',
  'lowball',
  'stud5',
  'stud6',
  'stud7',
  'holdem',
  'omaha',
  'no-peek',
] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

/** Who sees a card: its owner, everyone, or nobody until it is turned over. */
export const FACES = ['down', 'up', 'blind'] as const;
export type Face = (typeof FACES)[number];

/** How cards arrive before a betting round. */
export type Street =
  | { kind: 'deal'; faces: readonly Face[] }
  | { kind: 'board'; count: number }
  | { kind: 'draw' }
  /**
   * The cards are dealt face down and unseen. Players then take turns to turn cards over and bet, until one is left.
   */
  | { kind: 'noPeek'; count: number };

export interface Variant {
  /** In `stud` the up cards say who opens. */
  family: 'draw' | 'stud' | 'board' | 'noPeek';
  streets: readonly Street[];
  ranking: Exclude<Ranking, 'wild'>;
  allowsWild: boolean;
}

const deal = (...faces: Face[]): Street => ({ kind: 'deal', faces });
const down = (count: number): Street => deal(...Array<Face>(count).fill('down'));
const UP = deal('up');
const DRAW: Street = { kind: 'draw' };
const BOARD = [3, 1, 1].map((count): Street => ({ kind: 'board', count }));

function variant(family: Variant['family'], streets: Street[], more: Partial<Variant> = {}): Variant {
  return { family, streets, ranking: 'high', allowsWild: true, ...more };
}

export const VARIANTS: Readonly<Record<VariantId, Variant>> = {
  showdown5: variant('draw', [down(5)]),
  draw5: variant('draw', [down(5), DRAW]),
  'double-draw': variant('draw', [down(5), DRAW, DRAW]),
  'triple-draw': variant('draw', [down(5), DRAW, DRAW, DRAW]),
  lowball: variant('draw', [down(5), DRAW], { ranking: 'lowball', allowsWild: false }),
  stud5: variant('stud', [deal('down', 'up'), UP, UP, UP]),
  stud6: variant('stud', [deal('down', 'up'), UP, UP, UP, down(1)]),
  stud7: variant('stud', [deal('down', 'down', 'up'), UP, UP, UP, down(1)]),
  holdem: variant('board', [down(2), ...BOARD], { allowsWild: false }),
  omaha: variant('board', [down(4), ...BOARD], { ranking: 'omaha', allowsWild: false }),
  'no-peek': variant('noPeek', [{ kind: 'noPeek', count: 7 }], { allowsWild: false }),
};

export const isVariantId = (text: string): text is VariantId => Object.hasOwn(VARIANTS, text);

export const rankingOf = (id: VariantId, isWild: boolean): Ranking => (isWild ? 'wild' : VARIANTS[id].ranking);

/** The cards that a street gives each player. */
export function facesOf(street: Street): readonly Face[] {
  if (street.kind === 'noPeek') return Array<Face>(street.count).fill('blind');
  return street.kind === 'deal' ? street.faces : [];
}
