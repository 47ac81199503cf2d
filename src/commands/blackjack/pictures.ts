import { type Picture, picture } from '../../discord/frame.ts';
import { offeredSideBets } from '../../games/blackjack/side-bets/catalogue.ts';
import type {
  BlackjackConfig,
  BlackjackSeatView,
  BlackjackTableView,
  DealerView,
  HandView,
  Phase,
  Position,
  PublicSeat,
} from '../../games/blackjack/views.ts';
import { total } from '../../games/game.ts';
import { cardsText, rankText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { isolated, printable } from '../../platform/text.ts';
import { DRAWINGS } from '../../render/blackjack/drawings.ts';
import type { DealerScene, HandScene, SeatScene, TableScene, Tag, Tone } from '../../render/blackjack/scene.ts';
import { cardsWithTotal, hasWon, jackpotOf, stakedSideBets, totalText } from './wording.ts';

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

export function tablePicture(t: Translator, view: BlackjackTableView): Picture {
  const { dealer, seats } = (view.showsResult && view.lastRound) || view;
  return picture(t, tableScene(t, view), altText(t, dealer, seats), DRAWINGS.table);
}

/** The last round's cards stay on the panel during betting, because removing the picture would move the buttons. */
export function panelPicture(
  t: Translator,
  { phase, dealer, seat, lastRound }: BlackjackSeatView,
): Picture | undefined {
  const pictureOf = (shownDealer: DealerView, position: Position, shownSeat: SeatScene): Picture => {
    const scene = { dealer: dealerScene(t, shownDealer).hand, seat: shownSeat };
    return picture(t, scene, altText(t, shownDealer, [position]), DRAWINGS.panel);
  };
  if (seat.hands.length > 0) return pictureOf(dealer, seat, seatScene(t, seat, phase));
  const [played] = lastRound?.seats ?? [];
  if (!lastRound || !played || phase !== 'betting') return undefined;
  return pictureOf(lastRound.dealer, played, positionScene(t, played));
}

function altText(t: Translator, dealer: DealerView, seats: Position[]): string {
  const playing = seats.filter((seat) => seat.bet > 0);
  if (dealer.cards.length === 0) return t('blackjack.alt.beforeDeal', { bets: playing.length });
  const opening = dealer.hasHoleCard
    ? t('blackjack.alt.dealerShows', { card: cardsText(dealer.cards) })
    : t('blackjack.alt.dealerHolds', { hand: cardsWithTotal(t, dealer) });
  const sentences = playing.map(({ player, hands }) => {
    const each = hands.map((hand) => (hands.length > 1 ? totalText(t, hand.total) : cardsWithTotal(t, hand)));
    return t('blackjack.alt.seat', { name: isolated(printable(player.name)), hands: each.join(', ') });
  });
  return [opening, ...sentences].join(' ');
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

function dealerScene(t: Translator, { cards, total: { points }, hasHoleCard, hasBlackjack }: DealerView): DealerScene {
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

function positionScene(t: Translator, seat: Position): SeatScene {
  const { index, player } = seat;
  const hands = seat.hands.map((hand) => handScene(t, hand));
  return { index, player, hands, isDeciding: false, sideBets: sideBetsTag(t, seat) };
}

function seatScene(t: Translator, seat: PublicSeat, phase: Phase): SeatScene {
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
