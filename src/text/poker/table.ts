import { countdown } from '../../discord/markdown.ts';
import type { HandView, PokerConfig, PokerTableView, ResultView, Turn } from '../../games/poker/views.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { chips, listOf } from '../format.ts';
import { handName } from './hands.ts';
import { dotted, streetName, VARIANT_NAMES, whoIs } from './names.ts';

// What the table says about the hand as a whole.

export function limitsLine({ stakes, minBuyIn, maxBuyIn }: PokerConfig): string {
  const forced =
    stakes.game === 'dealers-choice'
      ? `Ante ${chips(stakes.ante)} · Bets ${listOf(stakes.betAmounts.map(chips), 'or')}`
      : `Blinds ${chips(stakes.smallBlind)}/${chips(stakes.bigBlind)}`;
  return `${forced} · Buy-in ${chips(minBuyIn)} to ${chips(maxBuyIn)}`;
}

export function handLine(hand: HandView, isDealersChoice: boolean): string {
  const [main, ...sides] = hand.pots.map(({ amount }) => chips(amount));
  return dotted(
    isDealersChoice && `**${VARIANT_NAMES[hand.variant]}${hand.isWild ? ', deuces wild' : ''}**`,
    `**${streetName(hand)}** ${cardsText(hand.board)}`.trimEnd(),
    !hand.result && `Pot **${chips(hand.pot)}**`,
    sides.length > 0 && `main pot ${main}, side ${listOf(sides)}`,
  );
}

export function potLines(hand: HandView, { pots, isShowdown }: ResultView): string[] {
  return pots.map(({ amount, winners }, index) => {
    const side = pots.length > 2 ? `side pot ${index}` : 'the side pot';
    const pot = `${index > 0 ? side : pots.length > 1 ? 'the main pot' : 'the pot'} of ${chips(amount)}`;
    const best = isShowdown && hand.players.find(({ player }) => player.id === winners[0]?.playerId)?.showing;
    const why = best ? `: ${handName(hand.ranking, best).toLowerCase()}` : '';
    const names = listOf(winners.map(({ playerId }) => whoIs(hand.players, playerId)));
    return `🏆 ${names} ${winners.length > 1 ? 'split' : 'wins'} ${pot}${why}.`;
  });
}

export const WAITING = {
  players: 'Waiting for players',
  house: 'House players are sitting down',
  deal: 'Shuffling',
  pause: 'Play is paused',
};

export const OPEN_TABLE = 'Take a seat';

const NO_HOUSE: Record<PokerTableView['house'], string> = {
  welcome: '',
  off: ' House players are turned off.',
  overBudget: " House players have lost the day's budget, and are back after midnight UTC.",
  declined: ' This table was opened without house players.',
};

/** The croupier's call. `readerId` is set on a member's own panel. */
export function callLine(view: PokerTableView, deadline: number | undefined, readerId?: string): string {
  const { phase, hand, seats } = view;
  const due = deadline ? ` Time runs out ${countdown(deadline)}.` : '';
  switch (phase.name) {
    case 'waiting':
      return `**${WAITING[phase.on]}.**${phase.on === 'players' ? ` A hand takes two.${NO_HOUSE[view.house]}` : ''}`;
    case 'choosing': {
      const call =
        phase.dealerId === readerId ? '**Your deal:** pick' : `${whoIs(seats, phase.dealerId)} deals, and picks`;
      const isHouse = seats.some(({ player, portrait }) => player.id === phase.dealerId && portrait !== null);
      return `${call} the game.${phase.isWild ? ' Deuces are wild.' : ''}${isHouse ? '' : due}`;
    }
    case 'playing':
      return hand?.turn ? turnCall(hand, hand.turn, due, readerId) : '**No more betting.** The rest is dealt out.';
    case 'result':
      return deadline ? `Next hand ${countdown(deadline)}.` : 'Next hand in a moment.';
  }
}

function turnCall({ players }: HandView, turn: Turn, due: string, readerId: string | undefined): string {
  const isOwn = turn.playerId === readerId;
  const name = whoIs(players, turn.playerId);
  if (turn.kind === 'turnOver') return isOwn ? '**Your cards are being turned over.**' : `${name} turns cards over.`;
  const isHouse = players.some(({ player, portrait }) => player.id === turn.playerId && portrait !== null);
  if (isHouse) return `${name} is thinking.`;
  if (turn.kind === 'draw') {
    const own = `**Your draw:** tap up to ${turn.maxDiscards} cards to throw, then **Discard**.`;
    return (isOwn ? own : `${name} to draw, on their seat panel.`) + due;
  }
  const price = turn.options.toCall > 0 ? `${chips(turn.options.toCall)} to call` : 'nothing to call';
  return `${isOwn ? '**Your turn:**' : `${name} to act:`} ${price}.${due}`;
}

/** The table is not short of players, but members may wonder where the house went. */
export const overBudgetNote = `-#${NO_HOUSE.overBudget}`;
