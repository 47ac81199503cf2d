import { type Button, button } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import { code, excerpt } from '../../discord/markdown.ts';
import type { Form, Intent, Press } from '../../discord/screen.ts';
import { isRefusal } from '../../games/game.ts';
import type { RouletteAction } from '../../games/roulette/actions.ts';
import { spotName } from '../../games/roulette/names.ts';
import { parseSpots, type SpotRefusal } from '../../games/roulette/parse-spots.ts';
import { findSpot } from '../../games/roulette/spots.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import { LONGEST_AMOUNT, parseAmount } from '../../games/shared/amount.ts';
import type { Languages } from '../../games/shared/vocabulary.ts';
import type { Phrase, Translator } from '../../i18n/translator.ts';
import { amountField, arrangement, type ButtonStage, betForm, type TypedBet, tableIntent } from '../bet-then-deal.ts';
import { badAmount } from '../wording.ts';

export const LONGEST_BET = 1000;
/** The option that turns the page of the menu of stacks. */
export const NEXT_PAGE = 'next';

/** How a member has arranged their panel. It is kept in the panel's custom ids, because it is no part of the game. */
export interface Layout {
  /** What stands above the panel's fixed rows. */
  shows: 'felt' | 'wheel' | 'more' | { spotsOf: Pocket };
  /** The page of the menu that takes stacks back. */
  page: number;
  /** The spin for which it was arranged. The felt comes back after that spin, so that the result is in view. */
  moment: number | undefined;
}

export function quickBetButton(
  { id, t }: ButtonStage,
  spot: 'red' | 'black' | 'odd' | 'even',
  moment: number,
  isEnabled: boolean,
): Button {
  const style = spot === 'red' ? 'red' : 'plain';
  return button(id('bet', { argument: spot, moment }), t(`roulette.spots.${spot}`), { isEnabled, style });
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

export function interpret({
  verb,
  argument,
  values,
  fields,
  layout,
  currency,
  languages,
}: Press): Intent<RouletteAction> | null {
  const picked = values[0] ?? argument;
  const spot = findSpot(picked);
  const count = /^\d{1,15}$/.test(picked) ? Number(picked) : undefined;
  const arranged = readLayout(layout);
  const arrange = (changes: Partial<Layout>): Intent<RouletteAction> =>
    arrangement(writeLayout({ ...arranged, ...changes }));
  switch (verb) {
    case 'bet':
      return spot ? { action: { type: 'bet', spots: [spot.id] } } : null;
    case 'typed':
      return typedBet(fields.spots ?? '', fields.amount ?? '', currency, languages);
    case 'takeBack':
      if (picked === NEXT_PAGE) return arrange({ page: arranged.page + 1 });
      return spot ? { action: { type: 'takeBack', spot: spot.id } } : null;
    case 'undo':
      return count === undefined ? null : { action: { type: 'undo', mark: count } };
    case 'chip':
      return count === undefined ? null : { action: { type: 'pickChip', chip: count } };
    case 'number':
      return POCKETS.includes(picked) ? arrange({ shows: { spotsOf: picked } }) : null;
    case 'picture':
      return arrange({ shows: arranged.shows === 'wheel' ? 'felt' : 'wheel' });
    case 'more':
      return arrange({ shows: 'more', page: 0 });
    case 'back':
      return arrange({ shows: 'felt' });
    case 'page':
      return arrange({ shows: 'more', page: count ?? 0 });
    default:
      return tableIntent(verb);
  }
}

/** Reads a bet from the command or the form. With no amount, it uses the chip in hand. */
export function typedBet(
  typedSpots: string,
  typedAmount: string,
  currency: string,
  languages?: Languages,
): TypedBet<RouletteAction> {
  const spots = parseSpots(typedSpots, languages);
  if (!Array.isArray(spots)) return { problem: badSpot(spots) };
  const amount = typedAmount.trim() === '' ? undefined : parseAmount(typedAmount, currency, languages);
  if (amount && isRefusal(amount)) return { problem: badAmount(amount) };
  return { action: { type: 'bet', spots: spots.map((spot) => spot.id), amount } };
}

function badSpot({ typed, why, nearest }: SpotRefusal): Phrase {
  if (nearest.length === 0) return (t) => t(`roulette.badSpot.${why}`, { typed: excerpt(typed) });
  return (t) => {
    const spots = t.list(nearest.map((spot) => code(spotName(t, spot))));
    return t('roulette.badSpot.nearMiss', { typed: excerpt(typed), count: nearest.length, spots });
  };
}

const LETTERS = { felt: 'f', wheel: 'w', more: 'm' } as const;

/** The first release wrote the same parts, without the moment. */
export function readLayout(text: string): Layout {
  const [letter, number, page, moment] = text.split('.');
  const pocket = POCKETS.find((known) => known === number);
  const named = letter === LETTERS.wheel ? 'wheel' : letter === LETTERS.more ? 'more' : 'felt';
  return {
    shows: pocket === undefined ? named : { spotsOf: pocket },
    page: /^\d{1,4}$/.test(page ?? '') ? Number(page) : 0,
    moment: moment ? Number(moment) : undefined,
  };
}

export function writeLayout({ shows, page, moment }: Layout): string {
  const opening = typeof shows === 'string' ? [LETTERS[shows], ''] : [LETTERS.felt, shows.spotsOf];
  return [...opening, page, moment ?? ''].join('.');
}
