import { BET_IDS, netOfAll } from '../../games/baccarat/bets.ts';
import { rackOf } from '../../games/baccarat/betting.ts';
import { type Coup, isNatural, SIDES, totalOf } from '../../games/baccarat/coup.ts';
import { betName, betsText, oddsText, outcomeText } from '../../games/baccarat/names.ts';
import { ROAD_ROWS } from '../../games/baccarat/road.ts';
import type { BaccaratRulesTypes } from '../../games/baccarat/rules.ts';
import type { Result, SettledBet } from '../../games/baccarat/views.ts';
import type { Amount } from '../../games/shared/amount.ts';
import { bettingClockKey } from '../../games/shared/bet-then-deal.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { heldOn, stakeOf } from '../../games/shared/stacks.ts';
import { dotted } from '../../platform/text.ts';
import { onFelt } from '../house-table/furniture.ts';
import { bettingHints, createBetting, type Seating } from '../house-table/seating.tsx';
import { createShow, netText } from '../house-table/show.ts';
import type { Label, OpenScene } from '../scene.ts';
import { cardsIn, drawCloth, drawTold, isOpen, KEYS, resultOf, stakesIn } from './felt.ts';
import { PLANS } from './plan.ts';

/** The label has room to name this many bets. */
const MOST_NAMED = 2;

export const openScene: OpenScene<BaccaratRulesTypes> = (room) => {
  const ownBets = ({ seats }: Result): SettledBet[] =>
    seats.find(({ player }) => player.id === room.you.id)?.bets ?? [];
  const ownNet = (result: Result): number | null => (ownBets(result).length > 0 ? netOfAll(ownBets(result)) : null);

  const betting = createBetting(room);
  const show = createShow(room, {
    resultIn: ({ result }) => result && { roundId: result.roundId, ownNet: ownNet(result) },
    cardsIn: (shown) => cardsIn(room, shown),
    stakesIn: (shown) => stakesIn(room, shown),
  });
  const isBetting = (): boolean => isOpen(show.told(), show.laid());

  function seating(): Seating {
    const { t, layout } = room;
    const { view, seatView } = show.told().sight;
    const { config, seats, moment } = view;
    const spots = BET_IDS.map((spot) => {
      const bet = (amount: Amount): void => void room.act({ type: 'bet', spot, amount }, moment);
      return {
        ...{ name: betName(t, spot), key: KEYS[spot], box: PLANS[layout].areas[spot] },
        held: heldOn(seatView?.seat.bets ?? [], spot),
        badge: t('live-betting.pays', { odds: oddsText(t, spot) }),
        terms: { limit: config.maxBet },
        add: (chips: number) => bet({ kind: 'chips', chips }),
        takeBack: () => void room.act({ type: 'takeBack', spot }, moment),
        type: bet,
      };
    });
    const own = seatView && { ...seatView, moves: isBetting() ? seatView.moves : [] };
    const { minBet } = config;
    return { seats, own, isBetting: isBetting(), rack: rackOf(config), minBet, spots, chairBox: PLANS[layout].chair };
  }

  function call(): string {
    const { t } = room;
    const result = resultOf(show.told());
    if (result && show.isCallingResult()) return outcomeText(t, result.coup);
    const { phase, seats } = show.told().sight.view;
    if (!isBetting()) return t(phase.name === 'drawing' ? 'live-baccarat.thirdCard' : 'live-betting.noMoreBets');
    return t(seats.length === 0 ? 'betting.picture.resting' : 'live-betting.placeYourBets');
  }

  function label(table: Seating): Label {
    const { t } = room;
    const { seatView } = show.told().sight;
    const bets = seatView?.seat.bets ?? [];
    if (!isBetting()) {
      const staked =
        bets.length > MOST_NAMED
          ? t('baccarat.staked', { staked: stakeOf(bets), count: bets.length })
          : betsText(t, bets);
      const own = seatView?.seat.isLeaving ? t('betting.panel.leaving') : staked || t('live.noBet');
      return { title: t('live-betting.dealing'), details: [own] };
    }
    const result = resultOf(show.told());
    const title = result
      ? (netText(t, ownNet(result)) ?? outcomeText(t, result.coup))
      : t(seatView ? 'live-baccarat.pickBet' : 'live.watching');
    return betting.label(table) ?? { title, details: [t('live-baccarat.howToBet')] };
  }

  const handsText = (coup: Coup): string =>
    dotted(
      ...SIDES.map((side) => {
        const hand = coup[side];
        return room.t(`baccarat.hands.${side}`, {
          cards: cardsText(hand),
          total: totalOf(hand),
          isNatural: isNatural(hand),
        });
      }),
    );

  return {
    update: show.update,

    display() {
      const { t, sight } = room;
      const told = show.told();
      const { config, phase, road } = told.sight.view;
      const [table, result] = [seating(), show.isCallingResult() ? resultOf(told) : null];
      const outcome = result && dotted(call(), netText(t, ownNet(result)));
      const coup = result?.coup ?? (phase.name === 'drawing' ? phase.coup : null);
      const winners = road.slice(-ROAD_ROWS).map(({ winner }) => betName(t, winner));
      const lines = (told.sight.view.result ? ownBets(told.sight.view.result) : []).map(({ spot, amount, net }) => ({
        words: t('betting.stake', { amount, bet: betName(t, spot) }),
        net,
      }));
      return {
        title: t('baccarat.title'),
        call: call(),
        announcement: dotted(coup && handsText(coup), outcome ?? call()),
        clockKey: bettingClockKey(sight.clocks),
        terms: (['minBet', 'maxBet'] as const).map((limit) => ({
          name: t(`live-betting.${limit}`),
          value: t.number(config[limit]),
        })),
        wallet: told.sight.wallet,
        purse: [{ name: t('live.thisRound'), value: t.number(stakeOf(told.sight.seatView?.seat.bets ?? [])) }],
        label: label(table),
        slip: show.slip(lines),
        ...betting.controls(table),
        hints: [...bettingHints(t), ...table.spots.map(({ key, name }) => ({ keys: key, does: name }))],
        felt: dotted(t('baccarat.title'), winners.length > 0 && t('baccarat.alt.road', { winners: t.list(winners) })),
      };
    },

    drawBackdrop: (pen) => onFelt(pen, room.layout, () => drawCloth(pen, room)),
    draw: (pen) =>
      onFelt(pen, room.layout, () => {
        drawTold(pen, room, show.told(), show.laid());
        show.draw(pen);
      }),
  };
};
