import type { Stakes } from '../../games/poker/config.ts';
import type { Variant, VariantId } from '../../games/poker/variants.ts';
import type { PokerConfig } from '../../games/poker/views.ts';
import { lines } from '../../platform/text.ts';
import { chips, listOf, plural } from '../format.ts';
import { commandText } from './controls.ts';
import { GAME_NAMES, VARIANT_NAMES } from './names.ts';
import { limitsLine } from './table.ts';
import { howToPlay } from './variant-rules.ts';

type Choice = Extract<Stakes, { game: 'dealers-choice' }>;

const HANDS = lines(
  '### Hands, best first',
  '1. **Straight flush** 9♥ 8♥ 7♥ 6♥ 5♥',
  '2. **Four of a kind** Q Q Q Q 4',
  '3. **Full house** K K K 7 7',
  '4. **Flush**: five of one suit',
  '5. **Straight** 8 7 6 5 4 (an ace is high or low)',
  '6. **Three of a kind** 9 9 9 K 2',
  '7. **Two pair** J J 4 4 A',
  '8. **Pair** 10 10 K 6 3',
  '9. **High card**',
);

const TURN =
  'On your turn, **Check** (stay in for free), **Call** (match the bet), **Bet** or **Raise**, or **Fold** (give up). ' +
  'If everyone else folds, you win without showing.';

const WILD = 'With **Deuces wild**, a two is whichever card suits you best, and five of a kind beats everything.';

export function pokerRules({ actionSeconds, maxTimeouts, house }: PokerConfig): string[] {
  const standUp =
    maxTimeouts > 0 ? ` After ${plural(maxTimeouts, 'time-out')} in a row you leave with your chips.` : '';
  return [
    lines(
      '## Poker',
      `Players bet into a pot, and the best five-card hand wins it. ${TURN}`,
      "`/poker` starts hold'em. `/rules` explains each game.",
    ),
    HANDS,
    lines(
      '### At the table',
      '- Your buy-in moves from your wallet to your seat. What is left comes back when you leave. There is no rake.',
      '- **All in** bets all you have at the table. From each player you can win as much as you put in; the rest is a side pot.',
      `- You have ${actionSeconds} seconds to act. Then you check if that is free, and fold if not.${standUp}`,
      '- **Add chips** plays from the next hand. **Sit out** keeps your seat for five minutes.',
      house.isEnabled &&
        '- Players marked (house) are computers, who see only what you would in their seat. **Ask for the seat** moves one.',
    ),
  ];
}

function betting({ ante, betAmounts, maxRaises }: Choice): string {
  return (
    `Everyone antes ${chips(ante)}. A bet or raise is ${listOf(betAmounts.map(chips), 'or')}, and a raise is at least ` +
    `the last bet or raise. A betting round has one bet and at most ${plural(maxRaises, 'raise')}.`
  );
}

export function dealersChoiceRules(
  config: PokerConfig,
  choice: Choice,
  variants: Record<VariantId, Variant>,
): string[] {
  const names = (allowsWild: boolean): string[] =>
    (Object.keys(variants) as VariantId[]).flatMap((id) =>
      variants[id].allowsWild === allowsWild ? VARIANT_NAMES[id] : [],
    );
  return [
    lines(
      `## ${GAME_NAMES[choice.game]}`,
      `The dealer has ${choice.dealerSeconds} seconds to pick the game, and the deal moves one seat after each hand. ` +
        '**Rules** on the table explains the game being played.',
      `- With or without wild cards: ${listOf(names(true))}.`,
      `- Never wild: ${listOf(names(false))}.`,
      WILD,
    ),
    lines(
      '### Betting',
      TURN,
      betting(choice),
      `The buy-in is ${chips(config.minBuyIn)} to ${chips(config.maxBuyIn)}.`,
    ),
    HANDS,
  ];
}

/** `levels` are the game's own tables, if it has any outside dealer's choice. */
export function variantRules(id: VariantId, variant: Variant, choice: Choice, levels: PokerConfig[]): string[] {
  const swap = `each player in turn may swap up to ${choice.maxDiscards}: tap them on your seat panel, then **Discard**.`;
  const sections = [
    lines(`## ${VARIANT_NAMES[id]}`, howToPlay(swap)[id], variant.allowsWild && WILD),
    lines(
      '### Betting',
      TURN,
      ...(levels.length > 0
        ? [...blinds(id, levels), `In dealer's choice there are no blinds. ${betting(choice)}`]
        : [betting(choice)]),
      variant.family === 'stud' && bringIn(choice),
    ),
  ];
  return variant.ranking === 'lowball' ? sections : [...sections, HANDS];
}

function blinds(id: VariantId, levels: PokerConfig[]): string[] {
  const most = id === 'omaha' ? 'the size of the pot after calling' : 'all your chips';
  return [
    `The two players after the dealer post the blinds. A raise is at least the last bet or raise, and at most ${most}.`,
    ...levels.flatMap((config) =>
      'level' in config.stakes ? `- ${commandText.levels[config.stakes.level]}: ${limitsLine(config)}` : [],
    ),
  ];
}

function bringIn({ bringIn: amount, betAmounts, isCompletionFree }: Choice): string {
  return (
    `The lowest card showing must bring in for ${chips(amount)}. Others call that, raise, or **Complete** it to ` +
    `${chips(betAmounts[0] ?? 0)}. If nobody does, the bring-in may check, or complete ` +
    `${isCompletionFree ? 'for free' : 'by adding the difference'}. After that, the best hand showing acts first.`
  );
}
