// What the scenes of bet-then-deal tables have in common. Their rules share games/shared/bet-then-deal.ts.

import type { Chips } from '../games/game.ts';
import type { TableMove } from '../games/shared/bet-then-deal.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Move, Room } from './scene.ts';
import type { Sound } from './sound.ts';

export const FIRST_CHIP = 100;
/** A chip takes this long to drop onto its stack. */
export const LANDING_MS = 160;

const SHORT_FORMS = [
  { key: 'millions', unit: 1_000_000 },
  { key: 'thousands', unit: 1000 },
] as const;

/** An amount that fits on a chip. It is rounded down, so that a chip never claims more than it is worth. */
export function chipText(t: Translator, chips: Chips): string {
  const form = SHORT_FORMS.find(({ unit }) => chips >= unit);
  if (!form) return t.number(chips);
  const tenths = Math.floor((chips * 10) / form.unit);
  return t(`live.chip.${form.key}`, { count: tenths < 100 ? tenths / 10 : Math.floor(tenths / 10) });
}

/** Sounds the chips that have just been placed or taken back. Other members' are quieter than one's own. */
export function soundChips(sound: Sound, added: { isOwn: boolean }[], taken: { isOwn: boolean }[]): void {
  const loudness = (chips: typeof added): number => (chips.some(({ isOwn }) => isOwn) ? 1 : 0.45);
  if (added.length > 0) sound.play('chip', loudness(added));
  if (taken.length > 0) sound.play('takeBack', loudness(taken));
}

export const sitDownMove = ({ t, act }: Pick<Room, 't' | 'act'>): Move => ({
  label: t('live.sitDown'),
  key: 'J',
  isMain: true,
  run: () => void act({ type: 'join' }),
});

export interface BettingSeat {
  moment: number;
  /** The seat's legal moves. */
  moves: readonly string[];
  seat: { isReady: boolean; isAway: boolean };
}

/** The same two buttons serve a seat with chips down (Clear, Ready) and one that can place its last bets (Repeat, Again). */
export function bettingMoves({ t, act }: Pick<Room, 't' | 'act'>, { moment, moves, seat }: BettingSeat): Move[] {
  const move = (type: TableMove, more: Partial<Move>): Move => ({
    label: t(`betting.buttons.${type}`),
    isEnabled: moves.includes(type),
    run: () => void act({ type }, moment),
    ...more,
  });
  if (moves.includes('again') && !moves.includes('clear') && !seat.isReady)
    return [move('repeat', { key: 'E' }), move('again', { key: 'G', isMain: true })];
  const isWaitedFor = !seat.isAway || moves.includes('ready');
  return [
    move('clear', { key: 'C', icon: 'cross' }),
    isWaitedFor
      ? move('ready', { key: 'R', icon: 'tick', isMain: true, isEnabled: moves.includes('ready') && !seat.isReady })
      : { ...sitDownMove({ t, act }), label: t('betting.buttons.waitForMe') },
  ];
}

/** For the menu, so that a member who could repeat their bets can still let the others go on without them. */
export const skipRoundMove = ({ t, act }: Pick<Room, 't' | 'act'>, { moment, moves, seat }: BettingSeat): Move[] =>
  moves.includes('again') && !moves.includes('clear') && !seat.isReady
    ? [{ label: t('live.skipRound'), key: 'R', run: () => void act({ type: 'ready' }, moment) }]
    : [];
