import { type Picture, sketched } from '../../discord/frame.ts';
import { cardsWithTotal, totalText } from '../../games/blackjack/names.ts';
import type { BlackjackSeatView, BlackjackTableView, DealerView, Position } from '../../games/blackjack/views.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { isolated, printable } from '../../platform/text.ts';
import type { SeatScene } from '../../render/blackjack/scene.ts';
import { dealerScene, positionScene, seatScene, tableScene } from '../../render/blackjack/scene-of.ts';
import { drawPanel, drawTable } from '../../render/blackjack/table.ts';

export { tableScene };

export function tablePicture(t: Translator, view: BlackjackTableView): Picture {
  const { dealer, seats } = (view.showsResult && view.lastRound) || view;
  return sketched(t, tableScene(t, view), altText(t, dealer, seats), drawTable);
}

/** The last round's cards stay on the panel during betting, because removing the picture would move the buttons. */
export function panelPicture(
  t: Translator,
  { phase, dealer, seat, lastRound }: BlackjackSeatView,
): Picture | undefined {
  const pictureOf = (shownDealer: DealerView, position: Position, shownSeat: SeatScene): Picture => {
    const scene = { dealer: dealerScene(t, shownDealer).hand, seat: shownSeat };
    return sketched(t, scene, altText(t, shownDealer, [position]), drawPanel);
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
