// Turns views into scenes, for Discord's pictures and for the live page.
import { hasWon, jackpotOf, stakedSideBets } from '../../games/blackjack/names.ts';
import { offeredSideBets } from '../../games/blackjack/side-bets/catalogue.ts';
import type {
  BlackjackConfig,
  BlackjackTableView,
  DealerView,
  HandView,
  Phase,
  Position,
  PublicSeat,
} from '../../games/blackjack/views.ts';
import { total } from '../../games/game.ts';
import { rankText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { DealerScene, HandScene, SeatScene, TableScene, Tag, Tone } from './scene.ts';

const TAG_TONES = {
  ready: 'bright',
  sitsOut: 'quiet',
  insurance: 'bright',
  insured: 'dark',
  toAct: 'bright',
  open: 'quiet',
  stood: 'quiet',
  doubled: 'quiet',
  blackjack: 'bright',
  win: 'bright',
  push: 'dark',
  loss: 'quiet',
  bust: 'alarm',
  surrender: 'quiet',
} as const satisfies Record<string, Tone>;

const NO_HAND: HandScene = { cards: [], tag: null, total: null, amount: null, isInPlay: false, isDimmed: false };

export function hasJackpots({ sideBets }: BlackjackConfig): boolean {
  return offeredSideBets(sideBets).some((bet) => bet.progressive);
}

export function tableScene(t: Translator, view: BlackjackTableView): TableScene {
  const { config, phase, seats } = view;
  const result = view.showsResult ? view.lastRound : null;
  const { dealer } = result ?? view;
  const { naturalPays, hitsSoft17 } = config;
  return {
    dealer: dealer.cards.length > 0 ? dealerScene(t, dealer) : null,
    naturalPays,
    board: hasJackpots(config) ? view.meters : t('blackjack.picture.soft17', { hitsSoft17 }).split('\n'),
    seats: result ? result.seats.map((seat) => positionScene(t, seat)) : seats.map((seat) => seatScene(t, seat, phase)),
  };
}

function tag(t: Translator, name: keyof typeof TAG_TONES): Tag {
  return { words: t(`blackjack.picture.tags.${name}`), tone: TAG_TONES[name] };
}

export function dealerScene(
  t: Translator,
  { cards, total: { points }, hasHoleCard, hasBlackjack }: DealerView,
): DealerScene {
  const isBust = points > 21;
  const outcome = hasBlackjack ? 'blackjack' : isBust ? 'bust' : null;
  const showsAce = hasHoleCard && points === 11;
  return {
    caption: t(`blackjack.picture.dealerCaption.${hasHoleCard ? 'upCard' : isBust ? 'bust' : 'total'}`),
    hand: {
      ...NO_HAND,
      cards: hasHoleCard ? [...cards, null] : cards,
      tag: outcome && tag(t, outcome),
      total: {
        words: showsAce ? cards.map(rankText).join('') : t.number(points),
        points,
        tone: isBust ? 'alarm' : 'dark',
      },
    },
  };
}

export function positionScene(t: Translator, seat: Position): SeatScene {
  const { index, player } = seat;
  const hands = seat.hands.map((hand) => handScene(t, hand));
  return { index, player, hands, isDeciding: false, sideBets: sideBetsTag(t, seat) };
}

export function seatScene(t: Translator, seat: PublicSeat, phase: Phase): SeatScene {
  const scene = { ...positionScene(t, seat), isDeciding: seat.clockKey !== null };
  if (seat.hands.length === 0) {
    const note = phase !== 'betting' ? tag(t, 'sitsOut') : seat.isReady ? tag(t, 'ready') : null;
    return { ...scene, hands: [{ ...NO_HAND, tag: note, amount: seat.bet > 0 ? t.number(seat.bet) : null }] };
  }
  if (phase !== 'insurance') return scene;
  const note = scene.isDeciding ? tag(t, 'insurance') : seat.insurance.stake > 0 ? tag(t, 'insured') : null;
  return { ...scene, hands: scene.hands.map((hand) => ({ ...hand, tag: note })) };
}

function handScene(t: Translator, hand: HandView): HandScene {
  const { cards, stake, net, outcome, status, isInPlay } = hand;
  const { points, isSoft } = hand.total;
  return {
    cards,
    tag: tag(t, outcome ?? (isInPlay ? 'toAct' : status === 'surrendered' ? 'surrender' : status)),
    total: {
      words: isSoft && status === 'open' ? t('blackjack.picture.softTotal', { points }) : t.number(points),
      points,
      tone: outcome === 'bust' ? 'alarm' : isInPlay ? 'bright' : 'dark',
    },
    amount: net ? t.signed(net) : t.number(stake),
    isInPlay,
    isDimmed: outcome === 'bust' || outcome === 'loss' || outcome === 'surrender',
  };
}

/** There is room for one line about side bets and insurance, so a jackpot comes first, then a win, then a loss. */
function sideBetsTag(t: Translator, seat: Position): Tag | null {
  const staked = stakedSideBets(seat);
  const bright = (words: string): Tag => ({ words, tone: 'bright' });
  for (const bet of staked) {
    const jackpot = jackpotOf(bet);
    if (!jackpot) continue;
    const tier = t(`blackjack.picture.tiers.${jackpot}`);
    if (bet.net === null) return bright(t('blackjack.picture.jackpot', { tier }));
    return bright(t('blackjack.picture.jackpotPaid', { tier, amount: bet.net }));
  }

  const winners = staked.filter(hasWon);
  const won = total(winners.map(({ net }) => net ?? 0));
  if (winners.length > 1) return bright(t('blackjack.picture.sideBetsWon', { amount: won }));
  if (winners[0]) return bright(t('blackjack.picture.sideBetWon', { id: winners[0].id, amount: won }));
  const insured = seat.insurance.net ?? 0;
  if (insured > 0) return bright(t('blackjack.picture.insurancePaid', { amount: insured }));

  const undecided = total(staked.filter(({ net }) => net === null).map(({ stake }) => stake));
  if (undecided > 0) return { words: t('blackjack.picture.sideBetsStaked', { amount: undecided }), tone: 'quiet' };
  const lost = -total(staked.map(({ net }) => net ?? 0));
  return lost > 0 ? { words: t('blackjack.picture.sideBetsLost', { amount: lost }), tone: 'quiet' } : null;
}
