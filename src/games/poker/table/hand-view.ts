import type { Card } from '../../shared/cards.ts';
import { potOf, potsOf } from '../hand/chips.ts';
import { leaderOf } from '../hand/flow.ts';
import { betOptions } from '../hand/legality.ts';
import { named, publicCardsOf, rankIn } from '../hand/showdown.ts';
import { actorOf, type Hand, type HandPlayer, isLive, variantOf } from '../hand/state.ts';
import { rankingOf } from '../variants.ts';
import type { HandPlayerView, HandView, NamedHand, Occupant, Turn } from '../views.ts';
import type { PokerState } from './state.ts';

export function handView({ id, lineUp, hand }: NonNullable<PokerState['round']>): HandView {
  const { variant, isWild, betting } = hand.rules;
  const pots = hand.result ? [] : potsOf(hand);
  return {
    roundId: id,
    variant,
    isWild,
    ranking: rankingOf(variant, isWild),
    limit: betting.limit,
    minBet: betting.minBet,
    street: hand.street,
    button: (lineUp.at(-1) as Occupant).index,
    players: hand.players.map((player, place) => playerView(hand, player, lineUp[place] as Occupant)),
    board: [...hand.board],
    pots: pots.map(({ amount, eligible }) => ({ amount, eligible: eligible.map((player) => player.id) })),
    pot: potOf(hand),
    currentBet: hand.currentBet,
    turn: turnOf(hand),
    leaderId: variantOf(hand).family === 'noPeek' ? (leaderOf(hand)?.id ?? null) : null,
    moves: [...hand.moves],
    result: hand.result,
  };
}

/** What the cards that someone can see of a player's make, with the board. */
export function handSeen(hand: Hand, player: HandPlayer, seen: readonly (Card | null)[]): NamedHand | null {
  const cards = seen.filter((card) => card !== null);
  return player.status === 'folded' || cards.length === 0 ? null : named(rankIn(hand, cards));
}

function playerView(hand: Hand, player: HandPlayer, occupant: Occupant): HandPlayerView {
  const moves = hand.moves.filter(({ playerId }) => playerId === player.id);
  const last = moves.at(-1);
  const cards = publicCardsOf(player);
  return {
    index: occupant.index,
    player: occupant.player,
    portrait: occupant.portrait,
    stack: player.stack,
    bet: player.bet - player.credit,
    paid: player.paid,
    status: isLive(player) && player.paid === player.startingStack ? 'allIn' : player.status,
    cards,
    showing: handSeen(hand, player, cards),
    lastMove: last && (last.street === hand.street || !isLive(player)) ? last : null,
    drawn: moves.filter(({ kind }) => kind === 'draw').map(({ amount }) => amount),
  };
}

function turnOf(hand: Hand): Turn | null {
  const playerId = actorOf(hand).id;
  if (hand.stage === 'bet') return { kind: 'bet', playerId, options: betOptions(hand) };
  if (hand.stage === 'draw') return { kind: 'draw', playerId, maxDiscards: hand.rules.maxDiscards };
  return hand.stage === 'turnOver' ? { kind: 'turnOver', playerId } : null;
}
