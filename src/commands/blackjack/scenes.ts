import type { DealerView, HandOutcome, HandView, Phase, Position, PublicSeat } from '../../games/blackjack/views.ts';
import { total } from '../../games/game.ts';
import type { DealerScene, HandScene, SeatScene, Tag, Tone } from '../../render/blackjack/scene.ts';
import { isWinner, signed, stakedOf, tierOf } from '../../text/blackjack/hands.ts';
import { drawnText } from '../../text/blackjack/picture.ts';
import { chips } from '../../text/format.ts';

const TONES: Record<HandOutcome, Tone> = {
  blackjack: 'bright',
  win: 'bright',
  push: 'dark',
  loss: 'quiet',
  bust: 'alarm',
  surrender: 'quiet',
};

const NO_HAND: HandScene = { cards: [], tag: null, total: null, amount: null, isInPlay: false, isDimmed: false };

const tag = (words: string, tone: Tone): Tag => ({ words, tone });

export function dealerScene({ cards, total: { points }, hasHoleCard, hasBlackjack }: DealerView): DealerScene {
  const isBust = points > 21;
  const outcome = hasBlackjack ? 'blackjack' : isBust ? 'bust' : null;
  return {
    verb: hasHoleCard ? drawnText.shows : isBust ? drawnText.busts : drawnText.has,
    hand: {
      ...NO_HAND,
      cards: hasHoleCard ? [...cards, null] : cards,
      tag: outcome && tag(drawnText.outcomes[outcome], TONES[outcome]),
      total: tag(hasHoleCard && points === 11 ? drawnText.ace : `${points}`, isBust ? 'alarm' : 'dark'),
    },
  };
}

export function finishedSeatScene(seat: Position): SeatScene {
  const { index, player } = seat;
  return { index, player, hands: seat.hands.map(handScene), isDeciding: false, aside: asideOf(seat) };
}

export function seatScene(seat: PublicSeat, phase: Phase): SeatScene {
  const scene = { ...finishedSeatScene(seat), isDeciding: seat.clockKey !== null };
  if (seat.hands.length === 0) {
    const note =
      phase !== 'betting' ? tag(drawnText.sitsOut, 'quiet') : seat.isReady ? tag(drawnText.ready, 'bright') : null;
    return { ...scene, hands: [{ ...NO_HAND, tag: note, amount: seat.bet > 0 ? chips(seat.bet) : null }] };
  }
  if (phase !== 'insurance') return scene;
  const answer = seat.insurance.stake > 0 ? tag(drawnText.insured, 'dark') : null;
  const note = scene.isDeciding ? tag(drawnText.insurance, 'bright') : answer;
  return { ...scene, hands: scene.hands.map((hand) => ({ ...hand, tag: note })) };
}

function handScene(hand: HandView): HandScene {
  const { cards, stake, net, outcome, isInPlay } = hand;
  const { points, isSoft } = hand.total;
  const words = isSoft && hand.status === 'open' ? drawnText.soft(points) : `${points}`;
  return {
    cards,
    tag: tagOf(hand),
    total: tag(words, outcome === 'bust' ? 'alarm' : isInPlay ? 'bright' : 'dark'),
    amount: net ? signed(net) : chips(stake),
    isInPlay,
    isDimmed: outcome === 'bust' || outcome === 'loss' || outcome === 'surrender',
  };
}

function tagOf({ outcome, status, isInPlay }: HandView): Tag {
  if (outcome) return tag(drawnText.outcomes[outcome], TONES[outcome]);
  if (isInPlay) return tag(drawnText.toAct, 'bright');
  return tag(status === 'open' ? drawnText.next : status === 'doubled' ? drawnText.doubled : drawnText.stands, 'quiet');
}

/** There is room for one line, so it is the best news. */
function asideOf(seat: Position): Tag | null {
  const staked = stakedOf(seat);
  for (const bet of staked) {
    const tier = tierOf(bet);
    if (tier) return tag(drawnText.jackpot(tier, bet.net), 'bright');
  }

  const [winner, ...others] = staked.filter(isWinner);
  if (winner) {
    const won = total([winner, ...others].map(({ net }) => net ?? 0));
    return tag(others.length > 0 ? drawnText.sideWins(won) : drawnText.sideWin(winner.id, won), 'bright');
  }
  if (seat.insurance.net && seat.insurance.net > 0) return tag(drawnText.insurancePaid(seat.insurance.net), 'bright');

  const riding = total(staked.filter(({ net }) => net === null).map(({ stake }) => stake));
  if (riding > 0) return tag(drawnText.sideStakes(riding), 'quiet');
  const lost = -total(staked.map(({ net }) => net ?? 0));
  return lost > 0 ? tag(drawnText.sidesLost(lost), 'quiet') : null;
}
