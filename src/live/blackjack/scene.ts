import { dealerLine, handText, totalText } from '../../games/blackjack/names.ts';
import type { BlackjackRulesTypes } from '../../games/blackjack/rules.ts';
import type { BlackjackTableView, Position } from '../../games/blackjack/views.ts';
import { bettingClockKey } from '../../games/shared/bet-then-deal.ts';
import { dotted } from '../../platform/text.ts';
import { chairFor } from '../chairs.ts';
import { drawTable, onFelt, onStage } from '../house-table/furniture.ts';
import { bettingHints, createBetting, type Seating } from '../house-table/seating.tsx';
import { createShow, netText } from '../house-table/show.ts';
import type { Display, Label, OpenScene } from '../scene.ts';
import { keyHints, playMoves, rackOf, spotsOf } from './controls.ts';
import { drawFelt } from './felt.ts';
import { cardsIn, layOut, stakesIn } from './layout.ts';
import { sharedPlace } from './plan.ts';
import { betLines, dealerOutcome, handLine, sideBetWins, spokenHands, termsOf } from './words.ts';

export const openScene: OpenScene<BlackjackRulesTypes> = (room) => {
  const ownResult = ({ lastRound }: BlackjackTableView): Position | undefined =>
    lastRound?.seats.find(({ player }) => player.id === room.you.id);

  const betting = createBetting(room);
  const show = createShow(room, {
    resultIn: (view) =>
      view.phase === 'betting' && view.lastRound
        ? { roundId: view.lastRound.roundId, ownNet: ownResult(view)?.net ?? null }
        : null,
    cardsIn: (shown) => cardsIn(layOut(room, shown)),
    stakesIn: (shown) => stakesIn(layOut(room, shown)),
    isSwept: true,
    onTold({ seatView: before }, { seatView: now }) {
      if (now?.seat.clockKey && (!before?.seat.clockKey || before.phase !== now.phase)) room.sound.play('chime');
    },
  });
  const told = () => show.told().sight;
  /** A round can be dealt and paid in one step, so the phase alone does not say that cards are on their way. */
  const isBetting = (): boolean =>
    [told(), room.sight].every(({ view }) => view.phase === 'betting' && view.openedAt === told().view.openedAt);
  const isDealing = (): boolean => !isBetting() && told().view.phase === 'betting';

  function seating(): Seating {
    const { view, seatView } = told();
    const { plan } = layOut(room, show.laid());
    return {
      ...{ seats: view.seats, isBetting: isBetting(), rack: rackOf(view.config), minBet: view.config.minBet },
      own: seatView && { ...seatView, moves: isBetting() ? seatView.moves : [] },
      spots: spotsOf(room, show.told(), plan, show.sweep),
      chairBox: (chair) =>
        isBetting() && chair === chairFor(room.you, view) ? sharedPlace(plan.place(chair)).chair : plan.place(chair),
    };
  }

  function call(): string {
    const { t } = room;
    const { view, seatView } = told();
    if (isDealing()) return t('live-betting.noMoreBets');
    if (show.told().isResult && view.lastRound) return dealerOutcome(t, view.lastRound.dealer);
    if (view.phase === 'betting')
      return t(view.seats.length === 0 ? 'betting.picture.resting' : 'live-betting.placeYourBets');
    if (view.phase === 'insurance') return t('blackjack.calls.insurance');
    if (view.phase === 'dealer' || !['insurance', 'playing'].includes(room.sight.view.phase))
      return t('live-blackjack.dealerDraws');
    return t(seatView?.seat.clockKey ? 'live-blackjack.yourMove' : 'live-blackjack.othersPlay');
  }

  function label(table: Seating): Label {
    const { t } = room;
    const { view, seatView } = told();
    if (isDealing()) return { title: t('live-betting.dealing'), details: [] };
    if (isBetting()) {
      const result = netText(t, ownResult(view)?.net ?? null);
      const title = result ?? t(seatView ? 'live-blackjack.mainBet' : 'live.watching');
      return betting.label(table) ?? { title, details: [t('live-blackjack.howToBet')] };
    }
    const { hands = [], isLeaving, clockKey } = seatView?.seat ?? {};
    const inPlay = hands.findIndex(({ isInPlay }) => isInPlay);
    const hand = hands.at(inPlay);
    if (!seatView || !hand)
      return { title: t(seatView ? 'live.noBet' : 'live.watching'), details: [t('blackjack.panel.sittingOut')] };
    const title = handLine(t, hands, hands.indexOf(hand), handText(t, hand, totalText(t, hand.total)));
    const price = seatView.insurancePrice;
    if (isLeaving) return { title, details: [t('betting.panel.leaving')] };
    if (view.phase === 'insurance' && clockKey)
      return { title, details: [t('live-blackjack.insurancePrice', { price, pays: 2 * price })] };
    const isWaiting = !clockKey && view.phase !== 'dealer';
    return { title, details: [dealerLine(t, view.dealer), ...(isWaiting ? [t('live.waiting')] : [])] };
  }

  function announcement(): string {
    const { t } = room;
    const { view, seatView } = told();
    if (isDealing() || (isBetting() && !show.told().isResult)) return call();
    const [own, dealer] = isBetting() ? [ownResult(view), view.lastRound?.dealer] : [seatView?.seat, view.dealer];
    const hands = own ? [...spokenHands(t, own), ...sideBetWins(t, own)] : [];
    return dotted(dealer && dealerLine(t, dealer), ...hands, call(), netText(t, own?.net ?? null));
  }

  function controls(table: Seating): Pick<Display, 'moves' | 'hints'> & Partial<Display> {
    const { t, sight } = room;
    const { view, seatView } = told();
    const playing = isDealing() ? seatView?.seat.bet || sight.seatView?.seat.bet : seatView?.seat.hands.length;
    if (seatView && playing) {
      const isCurrent = seatView.moment === sight.seatView?.moment && view.phase === sight.view.phase;
      // A phone needs the rack's room for the moves.
      const rack = room.layout === 'wide' ? betting.controls(table).rack : undefined;
      return { rack, moves: playMoves(room, seatView, isCurrent), hints: [] };
    }
    // The member's place is their betting spot only while they can bet, so a watcher can tap that chair at other times.
    const open = betting.controls(isBetting() ? table : { ...table, spots: [] }, t('blackjack.form.amountHelp'));
    return { ...open, hints: [...bettingHints(t), ...keyHints(room, view.config)] };
  }

  return {
    update: show.update,

    display() {
      const { t, sight, layout } = room;
      const { view, seatView, wallet } = told();
      const [table, own] = [seating(), ownResult(view)];
      const deciding = view.seats.filter(({ clockKey }) => clockKey !== null);
      return {
        title: t('blackjack.title'),
        call: call(),
        announcement: announcement(),
        clockKey: view.phase === 'betting' ? bettingClockKey(sight.clocks) : seatView?.seat.clockKey,
        terms: termsOf(t, view.config),
        wallet,
        purse: [{ name: t('live.thisRound'), value: t.number(seatView?.seat.staked ?? 0) }],
        label: label(table),
        slip: own && show.slip(betLines(t, own)),
        ...controls(table),
        seatClocks: layOut(room, show.laid()).seats.flatMap(({ position, place }) => {
          const clockKey = deciding.find(({ index }) => index === position.index)?.clockKey;
          return clockKey ? { clockKey, box: onStage(layout, place.clock) } : [];
        }),
        felt: dotted(t('blackjack.title'), announcement()),
      };
    },

    drawBackdrop: (pen) => onFelt(pen, room.layout, () => drawTable(pen, room.layout)),
    draw: (pen) =>
      onFelt(pen, room.layout, () => {
        const chipInHand = isBetting() ? betting.chipInHand(seating()) : null;
        drawFelt(pen, room, { laid: show.laid(), told: show.told(), chipInHand });
        show.draw(pen);
      }),
  };
};
