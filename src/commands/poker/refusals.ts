import { type Button, button } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { RefusalWords } from '../../discord/screen.ts';
import type { SeatRefusal } from '../../games/game.ts';
import type { PokerRefusal } from '../../games/poker/actions.ts';
import type { Translator } from '../../i18n/translator.ts';
import { formArgument } from './controls.ts';
import { amountChoices } from './wording.ts';

export const refusals: RefusalWords<Exclude<PokerRefusal, SeatRefusal>> = {
  noFunds: ({ needed, wallet, least }, t) =>
    least === undefined
      ? t('poker.refused.noFunds', { needed, wallet })
      : t('poker.panel.cannotAffordBuyIn', { least, wallet }),
  cannotCheck: ({ toCall }, t) => t('poker.refused.cannotCheck', { toCall }),
  nothingToCall: (_, t) => t('poker.refused.nothingToCall'),
  cannotRaise: ({ why }, t) => t(`poker.refused.cannotRaise.${why}`),
  raiseTooSmall: ({ least }, t) => t('poker.refused.raiseTooSmall', { least }),
  raiseTooLarge: ({ most }, t) => t('poker.refused.raiseTooLarge', { most }),
  raiseNotListed: ({ totals }, t) => t('poker.refused.raiseNotListed', { totals: amountChoices(t, totals) }),
  houseInSeat: ({ buyIn }, t) =>
    buyIn ? t('poker.refused.houseInSeatWithBuyIn', { buyIn }) : t('poker.refused.houseInSeat'),
  chairFree: (_, t) => t('poker.refused.chairFree'),
  chairTaken: (_, t) => t('live-poker.chair.taken'),
  alreadyBoughtIn: ({ topUp }, t) => t('poker.refused.alreadyBoughtIn', { mayAdd: topUp !== null }),
  allInTopUp: (_, t) => t('poker.refused.allInTopUp'),
  noHousePlayer: (_, t) => t('poker.refused.noHousePlayer'),
  buyInOutOfRange: ({ least, most }, t) => t('poker.refused.buyInOutOfRange', { least, most }),
  stackFull: ({ maxBuyIn }, t) => t('poker.refused.stackFull', { maxBuyIn }),
  overAllowance: ({ allowance, least }, t) =>
    allowance < least
      ? t('poker.refused.allowanceTooSmall', { allowance, least })
      : t('poker.refused.overAllowance', { allowance }),
  confirmLeave: (_, t) => t('poker.refused.confirmLeave'),
  confirmSitOut: (_, t) => t('poker.refused.confirmSitOut'),
  noBuyIns: (_, t) => t('poker.refused.noBuyIns'),
  confirmAllIn: ({ chips }, t) => t('poker.refused.confirmAllIn', { chips }),
  notYourTurn: (_, t) => t('poker.refused.notYourTurn'),
  notInHand: (_, t) => t('poker.refused.notInHand'),
  noDraw: (_, t) => t('poker.refused.noDraw'),
  tooManyDiscards: ({ most }, t) => t('poker.refused.tooManyDiscards', { most }),
  notDealer: (_, t) => t('poker.refused.notDealer'),
  notWithWild: ({ variant }, t) => t('poker.refused.notWithWild', { variant: t(`poker.variants.${variant}`) }),
  cannotDeal: (_, t) => t('poker.refused.cannotDeal'),
};

export function followUpButtons(refusal: PokerRefusal, id: MakeId, t: Translator): Button[] {
  const confirm = (verb: string, moment: number, label: string): Button[] => [
    button(id(verb, { argument: 'sure', moment }), label, { style: 'red' }),
  ];
  switch (refusal.refused) {
    case 'confirmLeave':
      return confirm('leave', refusal.moment, t('poker.buttons.leaveAndFold'));
    case 'confirmSitOut':
      return confirm('leave', refusal.moment, t('poker.buttons.sitOutAndFold'));
    case 'confirmAllIn':
      return confirm('allIn', refusal.moment, t('poker.buttons.allInFor', { chips: refusal.chips }));
    case 'houseInSeat': {
      // Moment 0 is stale for anyone with a seat, so a second tap sends no second house player away.
      const asking = id('askForSeat', { argument: `${refusal.buyIn ?? ''}`, moment: 0 });
      return [button(asking, t('poker.buttons.askForSeat'), { style: 'primary' })];
    }
    case 'alreadyBoughtIn': {
      const argument = refusal.topUp && formArgument('addChips', refusal.topUp);
      const topUp = argument ? [button(id('form', { argument }), t('poker.buttons.addChips'))] : [];
      return [button(id('seat'), t('tables.buttons.mySeat'), { style: 'primary' }), ...topUp];
    }
    default:
      return [];
  }
}
