import { button } from '../../discord/components.ts';
import type { Screen } from '../../discord/screen.ts';
import type { BlackjackAction } from '../../games/blackjack/actions.ts';
import { blackjack } from '../../games/blackjack/rules.ts';
import { blackjackConfig } from '../../games/blackjack/settings.ts';
import { offeredSideBets } from '../../games/blackjack/side-bets/catalogue.ts';
import { oddsOf } from '../../games/blackjack/side-bets/odds.ts';
import type { BlackjackSeatView, BlackjackTableView } from '../../games/blackjack/views.ts';
import { blackjackText } from '../../text/blackjack/play.ts';
import { blackjackRefusal } from '../../text/blackjack/refusals.ts';
import { blackjackRules } from '../../text/blackjack/rules.ts';
import { tableText } from '../../text/tables.ts';
import { betForm, interpret } from './controls.ts';
import { panelFrame } from './panel-frame.ts';
import { tableFrame } from './table-frame.ts';

export const blackjackScreen: Screen<BlackjackAction, BlackjackTableView, BlackjackSeatView> = {
  game: blackjack.id,
  title: blackjackText.game,
  tableFrame,
  panelFrame,
  form: ({ verb }, id) => (verb === 'form' ? { modal: betForm(id) } : undefined),
  interpret,
  explain: blackjackRefusal,
  followUpButtons: ({ refused }, id) =>
    refused === 'roundUnderWay' ? [button(id('join'), tableText.join, { style: 'primary' })] : [],
  rulesTopics: [{ id: blackjack.id, title: blackjackText.game }],
  rules(settings) {
    const config = blackjackConfig(settings);
    const sideBets = offeredSideBets(config.sideBets).map((bet) => ({
      bet,
      odds: oddsOf(bet, config.pays[bet.id] ?? {}, config),
    }));
    return blackjackRules(config, sideBets);
  },
};
