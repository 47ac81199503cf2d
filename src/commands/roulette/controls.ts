import type { MakeId } from '../../discord/custom-id.ts';
import { code, excerpt } from '../../discord/markdown.ts';
import type { Form, Intent, Press } from '../../discord/screen.ts';
import { isRefusal } from '../../games/game.ts';
import type { RouletteAction } from '../../games/roulette/actions.ts';
import { typedName } from '../../games/roulette/names.ts';
import { parseSpots, type SpotRefusal } from '../../games/roulette/parse-spots.ts';
import { findSpot } from '../../games/roulette/spots.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import type { Phrase, Translator } from '../../i18n/translator.ts';
import { amountField, betForm, type TypedBet } from '../bet-then-deal.ts';
import { badAmount } from '../wording.ts';

export const LONGEST_BET = 1000;
export const LONGEST_AMOUNT = 100;

/** How a member has arranged their panel. It is kept in the panel's custom ids, because it is no part of the game. */
export interface Layout {
  showsWheel: boolean;
  /** The number whose inside spots are listed. */
  pocket: Pocket | undefined;
  page: number;
}

export function form({ verb }: { verb: string }, id: MakeId, t: Translator): Form<RouletteAction> | undefined {
  if (verb !== 'form') return undefined;
  return betForm(id, t('roulette.form.title'), [
    {
      name: 'spots',
      label: t('roulette.form.spots'),
      help: t('roulette.form.spotsHelp'),
      example: t('roulette.form.spotsExample'),
      longest: LONGEST_BET,
      isRequired: true,
    },
    amountField(t, { help: t('roulette.form.amountHelp'), longest: LONGEST_AMOUNT, isRequired: false }),
  ]);
}

export function interpret({ verb, argument, values, fields, layout }: Press): Intent<RouletteAction> | null {
  const picked = values[0] ?? argument;
  const spot = findSpot(picked);
  const count = /^\d{1,15}$/.test(picked) ? Number(picked) : undefined;
  const arranged = readLayout(layout);
  switch (verb) {
    case 'bet':
      return spot ? { action: { type: 'bet', spots: [spot.id] } } : null;
    case 'typed':
      return typedBet(fields.spots ?? '', fields.amount ?? '');
    case 'takeBack':
      return spot ? { action: { type: 'takeBack', spot: spot.id } } : null;
    case 'undo':
      return count === undefined ? null : { action: { type: 'undo', mark: count } };
    case 'chip':
      return count === undefined ? null : { action: { type: 'pickChip', chip: count } };
    case 'repeat':
    case 'clear':
    case 'ready':
      return { action: { type: verb } };
    case 'number':
      return POCKETS.includes(picked) ? { layout: writeLayout({ ...arranged, pocket: picked }) } : null;
    case 'picture':
      return { layout: writeLayout({ ...arranged, showsWheel: !arranged.showsWheel }) };
    case 'page':
      return { layout: writeLayout({ ...arranged, page: count ?? 0 }) };
    default:
      return null;
  }
}

/** Reads a bet from the command or the form. With no amount, it uses the chip in hand. */
export function typedBet(typedSpots: string, typedAmount: string): TypedBet<RouletteAction> {
  const spots = parseSpots(typedSpots);
  if (!Array.isArray(spots)) return { problem: badSpot(spots) };
  const amount = typedAmount.trim() === '' ? undefined : parseAmount(typedAmount);
  if (amount && isRefusal(amount)) return { problem: badAmount(amount) };
  return { action: { type: 'bet', spots: spots.map((spot) => spot.id), amount } };
}

function badSpot({ typed, why, nearest }: SpotRefusal): Phrase {
  if (nearest.length === 0) return (t) => t(`roulette.badSpot.${why}`, { typed: excerpt(typed) });
  const spots = nearest.map((spot) => code(typedName(spot)));
  return (t) => t('roulette.badSpot.nearMiss', { typed: excerpt(typed), count: spots.length, spots: t.list(spots) });
}

export function readLayout(text: string): Layout {
  const [picture, pocket, page] = text.split('.');
  return { showsWheel: picture === 'w', pocket: POCKETS.find((known) => known === pocket), page: Number(page) || 0 };
}

function writeLayout({ showsWheel, pocket, page }: Layout): string {
  return [showsWheel ? 'w' : 'f', pocket ?? '', page].join('.');
}
