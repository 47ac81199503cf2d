import { handName } from '../../../games/poker/hand-names.ts';
import { rankHand } from '../../../games/poker/ranking/ranking.ts';
import {
  facesOf,
  isVariantId,
  rankingOf,
  VARIANT_IDS,
  VARIANTS,
  type VariantId,
} from '../../../games/poker/variants.ts';
import { type Card, isCard } from '../../../games/shared/cards.ts';
import { ENGLISH } from '../../../i18n/catalogue.ts';
import { OperatorError } from '../../../platform/operator-error.ts';

export interface ShowdownOptions {
  variant: string;
  wild?: boolean;
  board?: string;
  json?: boolean;
}

const badUsage = (message: string): OperatorError => new OperatorError(message, 'usage');

/** Returns what `baize showdown` prints. */
export function showdown(typedHands: readonly string[], options: ShowdownOptions): string {
  const { wild = false, json = false } = options;
  const variant = readVariant(options.variant, wild);
  const board = readCards(options.board ?? '');
  const hands = typedHands.map(readCards);
  checkDeal(variant, hands, board);

  const ranking = rankingOf(variant, wild);
  const ranked = hands.map((hand) => rankHand(ranking, hand, board));
  const top = Math.max(...ranked.map(({ value }) => value));
  const winners = ranked.flatMap(({ value }, index) => (value === top ? [index] : []));
  if (json) return JSON.stringify({ categories: ranked.map(({ category }) => category), winners });

  const width = 2 * Math.max(...hands.map((hand) => hand.length));
  const outcome = winners.length > 1 ? '  splits the pot' : '  wins';
  return ranked
    .map((hand, index) => {
      const own = hands[index]?.join('').padEnd(width);
      return `${own}  ${handName(ENGLISH, ranking, hand)} (${hand.best.join(' ')})${hand.value === top ? outcome : ''}`;
    })
    .join('\n');
}

function readVariant(typed: string, isWild: boolean): VariantId {
  if (!isVariantId(typed)) throw badUsage(`There is no variant "${typed}". Choose ${ENGLISH.list(VARIANT_IDS, 'or')}.`);
  if (isWild && !VARIANTS[typed].allowsWild) {
    const allowed = VARIANT_IDS.filter((id) => VARIANTS[id].allowsWild);
    throw badUsage(`${typed} has no wild cards. Leave out --wild, or choose ${ENGLISH.list(allowed, 'or')}.`);
  }
  return typed;
}

/** This accepts either case, 10 for T, and spaces or commas between cards. */
function readCards(typed: string): Card[] {
  return (typed.replaceAll('10', 'T').match(/[^\s,]{1,2}/gu) ?? []).map((text) => {
    const card = text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase();
    if (isCard(card)) return card;
    throw badUsage(
      `"${text}" in "${typed}" is not a card. Write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), as in AhTd.`,
    );
  });
}

function checkDeal(variant: VariantId, hands: readonly Card[][], board: readonly Card[]): void {
  const { family, streets } = VARIANTS[variant];
  if (family !== 'board' && board.length > 0) throw badUsage(`${variant} has no board. Leave out --board.`);
  if (family === 'board' && (board.length < 3 || board.length > 5)) {
    throw badUsage(`${variant} needs a board of 3 to 5 cards, as in --board 7d5h9d7cQh.`);
  }

  const most = streets.flatMap(facesOf).length;
  // No peek is decided on the cards turned so far.
  const least = family === 'noPeek' ? 1 : most;
  const misfit = hands.find((hand) => hand.length < least || hand.length > most);
  if (misfit) {
    const size = least === most ? most : `${least} to ${most}`;
    const count = misfit.length === 1 ? '1 card' : `${misfit.length} cards`;
    throw badUsage(`"${misfit.join('')}" has ${count}. In ${variant} a hand has ${size}, with no spaces between them.`);
  }

  const all = [...board, ...hands.flat()];
  const repeated = all.find((card, index) => all.indexOf(card) !== index);
  if (repeated) throw badUsage(`${repeated} is there twice. Each card can be dealt only once.`);
}
