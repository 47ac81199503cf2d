import type { Screen } from '../../discord/screen.ts';
import type { PokerAction } from '../../games/poker/actions.ts';
import type { PokerSeatView, PokerTableView } from '../../games/poker/views.ts';
import { POKER } from '../../text/poker/names.ts';
import { pokerRefusal } from '../../text/poker/refusals.ts';
import { followUpButtons, interpret } from './controls.ts';
import { form } from './forms.ts';
import { panelFrame } from './panel-frame.ts';
import { RULES_TOPICS, rules } from './rules.ts';
import { tableFrame } from './table-frame.ts';

export const pokerScreen: Screen<PokerAction, PokerTableView, PokerSeatView> = {
  game: 'poker',
  title: POKER,
  tableFrame,
  panelFrame,
  form,
  interpret,
  explain: pokerRefusal,
  followUpButtons,
  rulesTopics: RULES_TOPICS,
  rules,
};
