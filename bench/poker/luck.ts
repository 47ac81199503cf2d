import { total } from '../../src/games/game.ts';
import type { Hand, HandPlayer } from '../../src/games/poker/hand/state.ts';
import { BOARD_SIZES } from '../../src/games/poker/house/sharp/beliefs.ts';
import { EVALUATORS } from '../../src/games/poker/ranking/evaluators.ts';
import { ALL_CARDS } from '../../src/games/poker/ranking/masks.ts';
import { rankingOf } from '../../src/games/poker/variants.ts';
import { numberOf } from '../../src/games/shared/cards.ts';

/** Hole cards come before there is a pot, so their luck is weighed by this many big blinds. */
const USUAL_POT = 6;

export const cardsOf = ({ cards }: HandPlayer): number[] => cards.map(({ card }) => numberOf(card));

/** The first player's share of a showdown among these, over random ways to finish the board. */
function shareAmong(hand: Hand, players: HandPlayer[], street: number, samples: number, chance: () => number): number {
  const evaluate = EVALUATORS[rankingOf(hand.rules.variant, false)];
  const board = hand.board.slice(0, BOARD_SIZES[street]).map(numberOf);
  const [known, held] = [board.length, players.map(cardsOf)];
  const dealt = new Set([...board, ...hand.players.flatMap(cardsOf)]);
  const pack = ALL_CARDS.filter((card) => !dealt.has(card));
  const deals = known === 5 ? 1 : samples;
  let won = 0;
  for (let deal = 0; deal < deals; deal++) {
    for (let place = known; place < 5; place++) {
      const drawn = place + Math.floor(chance() * (pack.length - place + known)) - known;
      board[place] = pack[drawn];
      pack[drawn] = pack[place - known];
      pack[place - known] = board[place];
    }
    const values = held.map((cards) => evaluate(cards, board));
    if (values[0] === Math.max(...values)) won += 1 / values.filter((value) => value === values[0]).length;
  }
  return won / deals;
}

/**
 * What the cards gave a player in a hand of hold'em or Omaha: at each deal, the pot times the change in their share of
 * it. It averages zero however anybody plays, so taking it from their winnings leaves the same mean and less noise.
 */
export function luckOf(hand: Hand, playerId: string, chance: () => number): number {
  const own = hand.players.find(({ id }) => id === playerId) as HandPlayer;
  let luck = 0;
  for (let street = 0; street <= hand.street; street++) {
    const earlier = hand.moves.filter((move) => move.street < street);
    const isIn = ({ id }: HandPlayer): boolean => !earlier.some((move) => move.playerId === id && move.kind === 'fold');
    if (!isIn(own)) break;
    const players = [own, ...hand.players.filter((player) => player !== own && isIn(player))];
    const paidBy = ({ id, paid }: HandPlayer): number =>
      Math.min(paid, total(earlier.map((move) => (move.playerId === id ? move.amount : 0))));
    const { minBet } = hand.rules.betting;
    const pot =
      street === 0 ? USUAL_POT * minBet : total(hand.players.map((each) => Math.min(paidBy(each), paidBy(own))));
    const share = (at: number): number => shareAmong(hand, players, at, Math.ceil((3 * pot) / minBet), chance);
    luck += pot * (share(street) - (street === 0 ? 1 / players.length : share(street - 1)));
  }
  return luck;
}
