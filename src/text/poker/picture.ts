import type { PokerTableView } from '../../games/poker/views.ts';
import type { Card } from '../../games/shared/cards.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { chips, plural } from '../format.ts';
import { GAME_NAMES, streetName, VARIANT_NAMES } from './names.ts';

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** A picture has room for six digits. The message's text always has the exact figure. */
const amount = (figure: number): string => (figure < 1_000_000 ? chips(figure) : COMPACT.format(figure));

/** Words that are drawn. */
export const drawnText = {
  amount,
  house: 'HOUSE',
  wild: 'WILD',
  dealer: 'D',
  openSeat: 'Open seat',
  pot: 'POT',
  mainPot: 'MAIN POT',
  sidePots: (count: number): string => (count === 1 ? 'SIDE POT' : `${count} SIDE POTS`),
  deucesWild: 'Deuces wild',
  turns: { bet: 'TO ACT', draw: 'TO DRAW', turnOver: 'TURNING' },
  statuses: { allIn: 'ALL IN', folded: 'FOLDED', out: 'OUT' },
  choosing: 'CHOOSING',
  leads: 'LEADS',
  checked: 'CHECKED',
  sittingOut: 'SITTING OUT',
  buyingIn: 'BUYING IN',
  waiting: 'WAITING',
  wins: (won: number): string => `WINS ${amount(won)}`,
  inFor: (bet: number): string => `IN FOR ${amount(bet)}`,
  drew: (count: number): string => `DREW ${count || 'NONE'}`,
  folded: 'Folded',
  yourHand: 'Your hand',
  board: 'BOARD',
  marks: { keep: 'KEEP', discard: 'DISCARD', hidden: 'HIDDEN', showing: 'SHOWN' },
};

const boardAlt = (board: Card[]): string => (board.length > 0 ? ` The board is ${cardsText(board)}.` : '');

export function tableAlt({ config, seats, hand }: PokerTableView): string {
  if (!hand) return `${GAME_NAMES[config.stakes.game]}: a table with ${plural(seats.length, 'player')}, between hands.`;
  const pot = hand.result ? '' : ` The pot is ${chips(hand.pot)}.`;
  const table = `${VARIANT_NAMES[hand.variant]} with ${plural(hand.players.length, 'player')}`;
  return `${table}. ${streetName(hand)}.${boardAlt(hand.board)}${pot} Each seat is listed below.`;
}

export function handAlt(cards: Card[], board: Card[]): string {
  return `Your cards: ${cardsText(cards) || 'all face down'}.${boardAlt(board)}`;
}
