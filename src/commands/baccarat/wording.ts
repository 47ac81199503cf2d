import { verdictOn } from '../../games/baccarat/bets.ts';
import { type Coup, isNatural, isPair, SIDES, type Side, totalOf } from '../../games/baccarat/coup.ts';
import { betName, oddsText } from '../../games/baccarat/names.ts';
import type { SettledBet } from '../../games/baccarat/views.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';

// These words are shared by the table's message, the panel, the pictures and the retelling.

export const handsText = (t: Translator, coup: Coup): string =>
  dotted(...SIDES.map((side) => t(`baccarat.cards.${side}`, { cards: cardsText(coup[side]) })));

/** One hand with its total, and whatever is special about it. */
export function handInFull(t: Translator, coup: Coup, side: Side): string {
  const hand = coup[side];
  const facts = { cards: cardsText(hand), total: totalOf(hand), isNatural: isNatural(hand) };
  return dotted(t(`baccarat.hands.${side}`, facts), isPair(hand) && betName(t, `${side}_pair`));
}

/** How each bet went, with the largest win first. The brief wording leaves out stakes and odds. */
export function settledTexts(t: Translator, bets: SettledBet[], coup: Coup, length: 'full' | 'brief'): string[] {
  return bets
    .toSorted((a, b) => b.net - a.net)
    .map(({ spot, amount, net }) => {
      const facts = { amount, net, bet: betName(t, spot), odds: oddsText(t, spot) };
      return t(`baccarat.settled.${length}.${verdictOn(spot, coup)}`, facts);
    });
}
