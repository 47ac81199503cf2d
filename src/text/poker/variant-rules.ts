import type { VariantId } from '../../games/poker/variants.ts';

const DRAW = 'Everyone gets five private cards, and bets.';
const BOARD =
  'Five shared cards follow, with a betting round after each deal: three (the flop), one (the turn) and one (the river).';

/** How each game is dealt, for someone who has never played it. `swap` says how a draw works at this server. */
export const howToPlay = (swap: string): Record<VariantId, string> => ({
  showdown5: 'Everyone gets five private cards. There is one betting round and no draw. The best hand wins.',
  draw5: `${DRAW} Then ${swap} After a second betting round, the best hand wins.`,
  'double-draw': `${DRAW} Then ${swap} There are two draws, each followed by betting. The best hand wins.`,
  'triple-draw': `${DRAW} Then ${swap} There are three draws, each followed by betting. The best hand wins.`,
  lowball:
    `${DRAW} Then ${swap} After a second betting round, the **lowest** hand wins.\n` +
    'Aces are low, straights and flushes do not count, and pairs are bad. Compare the highest card first: ' +
    '7-6-4-3-2 beats 8-4-3-2-A. The best hand is 5-4-3-2-A.',
  stud5:
    'Everyone gets one private card and one face up, then three more face up, with betting after each deal. ' +
    'The best hand wins.',
  stud6:
    'Everyone gets one private card and one face up, then three more face up and a last private one, ' +
    'with betting after each deal. The best five of your six cards play.',
  stud7:
    'Everyone gets two private cards and one face up, then three more face up and a last private one, ' +
    'with betting after each deal. The best five of your seven cards play.',
  holdem: `Everyone gets two private cards, and bets. ${BOARD} The best five of your seven cards play.`,
  omaha:
    `Everyone gets four private cards, and bets. ${BOARD} ` +
    'Your hand is **exactly two** of your own cards with **exactly three** shared ones.',
  'no-peek':
    "Everyone gets seven cards face down, and may not look. The player on the dealer's left turns one up, and opens " +
    "a betting round. The next player's cards turn one by one until they beat the best hand showing (a tie is not " +
    'enough), and that player opens the next betting round.\n' +
    'Whoever leads is skipped. If you are beaten with no card left to turn, you are out. The last one in wins. ' +
    'Straights and flushes need five cards. Cards turn by themselves: you only bet.',
});
