import { plain } from '../../discord/markdown.ts';
import type { Player } from '../../games/game.ts';
import type { Stakes } from '../../games/poker/config.ts';
import type { VariantId } from '../../games/poker/variants.ts';
import type { HandView, Occupant } from '../../games/poker/views.ts';
import { shortened } from '../../platform/text.ts';
import { seatColour } from '../tables.ts';

/** A result can name a player six times, and a message holds 4,000 characters. */
const LONGEST_NAME = 24;

export const POKER = 'Poker';

export const GAME_NAMES: Record<Stakes['game'], string> = {
  holdem: "No-limit hold'em",
  omaha: 'Pot-limit Omaha',
  'dealers-choice': "Dealer's choice",
};

export const VARIANT_NAMES: Record<VariantId, string> = {
  showdown5: '5-card showdown',
  draw5: '5-card draw',
  'double-draw': 'Double draw',
  'triple-draw': 'Triple draw',
  lowball: 'California lowball',
  stud5: '5-card stud',
  stud6: '6-card stud',
  stud7: '7-card stud',
  holdem: "Hold'em",
  omaha: 'Omaha',
  'no-peek': '7-card no peek',
};

const BOARD = ['Before the flop', 'Flop', 'Turn', 'River'];
const STUD = ['Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh'].map((nth) => `${nth} street`);
const ONE_DRAW = ['Before the draw', 'The draw'];
const DRAWS = ['Before the draws', 'First draw', 'Second draw', 'Third draw'];

const STREET_NAMES: Record<VariantId, string[]> = {
  showdown5: ['Betting'],
  draw5: ONE_DRAW,
  'double-draw': DRAWS,
  'triple-draw': DRAWS,
  lowball: ONE_DRAW,
  stud5: STUD,
  stud6: STUD,
  stud7: STUD.slice(1),
  holdem: BOARD,
  omaha: BOARD,
  'no-peek': ['Turning cards'],
};

export function streetName({
  variant,
  street,
  result,
}: Pick<HandView, 'variant' | 'street'> & Partial<HandView>): string {
  if (result) return result.isShowdown ? 'Showdown' : 'Hand over';
  return STREET_NAMES[variant][street] ?? '';
}

export function named({ name }: Player, isHouse: boolean): string {
  return `**${plain(shortened(name, LONGEST_NAME))}**${isHouse ? ' (house)' : ''}`;
}

export const who = ({ player, portrait }: Occupant): string => named(player, portrait !== null);

export const whoSits = (occupant: Occupant): string => `${seatColour(occupant.index)} · ${who(occupant)}`;

export function whoIs(occupants: Occupant[], playerId: string): string {
  const occupant = occupants.find(({ player }) => player.id === playerId);
  return occupant ? who(occupant) : 'Somebody';
}

/** Facts on one line. */
export function dotted(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}
