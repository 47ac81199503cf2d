import type { WaysToGetChips } from '../casino/free-chips.ts';
import type { TopUpRefusal } from '../economy/top-ups.ts';
import { type Chips, isRefusal } from '../games/game.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Optional } from '../platform/text.ts';
import { type Button, button } from './components.ts';
import type { MakeId } from './custom-id.ts';
import { countdown } from './markdown.ts';

export type ChipSource = 'topUp' | 'daily';
export type OfferIds = (source: ChipSource) => string;

/** What is shown to a member who is short of chips. */
export interface ChipsOffer {
  /** One for each source that they can use now. */
  buttons: Button[];
  /** The least that one of those buttons gives. */
  chips: Chips;
  /** What they give together. */
  allChips: Chips;
  /** It tells a broke member who has no button when more will come. */
  outlook: Optional;
}

/** The shared verb of the offer's buttons on a panel. Its argument is the source. */
export const FREE_CHIPS = 'freeChips';

export function chipsOffer(t: Translator, ways: WaysToGetChips, idOf: OfferIds): ChipsOffer {
  const { topUp, daily, isBroke } = ways;
  const ready: { source: ChipSource; amount: Chips }[] = [];
  if (topUp && !isRefusal(topUp)) ready.push({ source: 'topUp', amount: topUp.amount });
  if (daily?.dueAt === null) ready.push({ source: 'daily', amount: daily.amount });
  return {
    buttons: ready.map(({ source }) => button(idOf(source), t(`free-chips.buttons.${source}`), { style: 'green' })),
    chips: ready.length > 0 ? Math.min(...ready.map(({ amount }) => amount)) : 0,
    allChips: ready.reduce((sum, { amount }) => sum + amount, 0),
    outlook: isBroke && ready.length === 0 && outlookOf(t, ways),
  };
}

export const panelOfferIds =
  (id: MakeId): OfferIds =>
  (source) =>
    id(FREE_CHIPS, { argument: source });

/** It names only what comes first, because a panel has little room. */
function outlookOf(t: Translator, { topUp, daily, areGiftsOn }: WaysToGetChips): string {
  const dailyAt = daily?.dueAt ?? Number.POSITIVE_INFINITY;
  if (topUp && 'nextAt' in topUp && topUp.nextAt < dailyAt) return topUpWait(t, topUp);
  return daily
    ? t('free-chips.daily.later', { countdown: countdown(dailyAt) })
    : t('free-chips.noneComing', { areGiftsOn });
}

export const topUpWait = (t: Translator, { refused, nextAt }: Extract<TopUpRefusal, { nextAt: number }>): string =>
  t(`free-chips.topUp.${refused}`, { countdown: countdown(nextAt) });
