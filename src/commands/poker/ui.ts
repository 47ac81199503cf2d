import { readStakesId } from '../../games/poker/config.ts';
import type { PokerTypes } from '../../games/poker/definition.ts';
import { phhOf } from '../../games/poker/phh/export.ts';
import { historyText } from '../../text/fairness/history.ts';
import { verifyText } from '../../text/fairness/verify.ts';
import { pokerRefusal } from '../../text/poker/refusals.ts';
import { pokerTitle } from '../../text/staff/floor.ts';
import { staffText } from '../../text/staff/staff.ts';
import type { GameUi } from '../game-module.ts';
import { bots } from '../staff/house-players.ts';
import { staffCommand } from '../staff-command.ts';
import { pokerCommand } from './command.ts';
import { followUpButtons, interpret } from './controls.ts';
import { form } from './forms.ts';
import { panelFrame } from './panel-frame.ts';
import { retellPoker } from './retell.ts';
import { RULES_TOPICS, rules } from './rules.ts';
import { tableFrame } from './table-frame.ts';

export const pokerUi: GameUi<PokerTypes> = {
  commands: [pokerCommand, staffCommand('pokeradmin', () => staffText.pokeradmin, 'moderator', [bots])],
  help: (t) => t('poker.help'),
  tableTitle(stakes, t) {
    const kind = readStakesId(stakes);
    return kind ? pokerTitle(kind.game, kind.level) : t('poker.title');
  },
  retell: retellPoker,
  roundFile(id, events, nameOf) {
    const text = phhOf(id, events, nameOf);
    return text === null ? null : { name: `round-${id}.phh`, text, note: () => historyText.phh };
  },
  moveName: (move) =>
    (({ smallBlind: 'small blind', bigBlind: 'big blind', bringIn: 'bring-in' }) as Record<string, string>)[move] ??
    move,
  describeDraw: ({ packs }) => verifyText.opened(packs.flatMap(({ opened }) => opened.map(({ card }) => card))),
  screen: {
    title: (t) => t('poker.title'),
    tableFrame,
    panelFrame,
    form,
    interpret,
    refusals: {
      buyInOutOfRange: pokerRefusal,
      cannotCheck: pokerRefusal,
      cannotDeal: pokerRefusal,
      cannotRaise: pokerRefusal,
      confirmAllIn: pokerRefusal,
      confirmLeave: pokerRefusal,
      houseInSeat: pokerRefusal,
      noDraw: pokerRefusal,
      noFunds: pokerRefusal,
      noHousePlayer: pokerRefusal,
      notDealer: pokerRefusal,
      notInHand: pokerRefusal,
      notWithWild: pokerRefusal,
      notYourTurn: pokerRefusal,
      nothingToCall: pokerRefusal,
      overAllowance: pokerRefusal,
      raiseNotListed: pokerRefusal,
      raiseTooLarge: pokerRefusal,
      raiseTooSmall: pokerRefusal,
      stackFull: pokerRefusal,
      tooManyDiscards: pokerRefusal,
    },
    followUpButtons,
  },
  rulesTopics: RULES_TOPICS,
  rulesSections: (topic, settings) => rules(settings, topic),
};
