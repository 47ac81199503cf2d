import { button } from '../../discord/components.ts';
import type { BlackjackTypes } from '../../games/blackjack/definition.ts';
import { BLACKJACK } from '../../games/blackjack/definition.ts';
import { blackjackConfig } from '../../games/blackjack/settings.ts';
import { offeredSideBets } from '../../games/blackjack/side-bets/catalogue.ts';
import { oddsOf } from '../../games/blackjack/side-bets/odds.ts';
import { blackjackRefusal } from '../../text/blackjack/refusals.ts';
import { blackjackRules } from '../../text/blackjack/rules.ts';
import { verifyText } from '../../text/fairness/verify.ts';
import { tableText } from '../../text/tables.ts';
import type { GameUi } from '../game-module.ts';
import { blackjackCommand } from './command.ts';
import { betForm, interpret } from './controls.ts';
import { panelFrame } from './panel-frame.ts';
import { retellBlackjack } from './retell.ts';
import { tableFrame } from './table-frame.ts';

export const blackjackUi: GameUi<BlackjackTypes> = {
  commands: [blackjackCommand],
  help: (t) => t('blackjack.help'),
  tableTitle: (_, t) => t('blackjack.title'),
  retell: retellBlackjack,
  moveName: (move, t) => t(`blackjack.moves.${move}`),
  describeDraw: ({ decks, cards }) => verifyText.shoe(decks, cards),
  screen: {
    title: (t) => t('blackjack.title'),
    tableFrame,
    panelFrame,
    form: ({ verb }, id) => (verb === 'form' ? { modal: betForm(id) } : undefined),
    interpret,
    refusals: {
      belowMinimum: blackjackRefusal,
      bettingClosed: blackjackRefusal,
      cannotAfford: blackjackRefusal,
      handsFinished: blackjackRefusal,
      insuranceFirst: blackjackRefusal,
      needsMainBet: blackjackRefusal,
      noDoubleAfterSplit: blackjackRefusal,
      noFunds: blackjackRefusal,
      noInsuranceNow: blackjackRefusal,
      noSurrender: blackjackRefusal,
      notAPair: blackjackRefusal,
      notDealtIn: blackjackRefusal,
      notOffered: blackjackRefusal,
      notTwoCards: blackjackRefusal,
      nothingPlaced: blackjackRefusal,
      nothingToRepeat: blackjackRefusal,
      overMaximum: blackjackRefusal,
      overSideLimit: blackjackRefusal,
      roundUnderWay: blackjackRefusal,
      tooLateToSurrender: blackjackRefusal,
      tooManyHands: blackjackRefusal,
    },
    followUpButtons: ({ refused }, id) =>
      refused === 'roundUnderWay' ? [button(id('join'), tableText.join, { style: 'primary' })] : [],
  },
  rulesTopics: [{ id: BLACKJACK.id, title: (t) => t('blackjack.title') }],
  rulesSections(_topic, settings) {
    const config = blackjackConfig(settings);
    const sideBets = offeredSideBets(config.sideBets).map((bet) => ({
      bet,
      odds: oddsOf(bet, config.pays[bet.id] ?? {}, config),
    }));
    return blackjackRules(config, sideBets);
  },
};
