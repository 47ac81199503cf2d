import { readStakesId, TOURNAMENT_GAMES } from '../../games/poker/config.ts';
import type { PokerTypes } from '../../games/poker/definition.ts';
import { hasShortBigBlind, phhOf } from '../../games/poker/phh/export.ts';
import { buyInDue } from '../../games/poker/reading.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { GameUi } from '../game-module.ts';
import { bots } from '../staff/house-players.ts';
import { staffCommand } from '../staff-command.ts';
import { pokerCommand } from './command.ts';
import { form, interpret } from './controls.ts';
import { panelFrame } from './panel-frame.ts';
import { followUpButtons, refusals } from './refusals.ts';
import { retell } from './retell.ts';
import { RULES_TOPICS, rulesSections } from './rules.ts';
import { tableFrame } from './table-frame.ts';

export const pokerUi: GameUi<PokerTypes> = {
  commands: [pokerCommand],
  moderatorCommands: [staffCommand('pokeradmin', (t) => t('poker.staff.description'), 'moderator', [bots])],
  screen: {
    title: (t) => t('poker.title'),
    tableFrame,
    panelFrame,
    lacksFunds: (view, wallet) => wallet < (buyInDue(view)?.least ?? 0),
    form,
    interpret,
    stakesChips: ({ verb, argument }) =>
      ['call', 'raise', 'allIn', 'buyIn', 'pick'].includes(verb) || (verb === 'askForSeat' && argument !== ''),
    isRepeatable: ({ verb }) => ['throw', 'keep'].includes(verb),
    refusals,
    followUpButtons,
  },
  help: (t) => t('poker.help'),
  emoji: '🤠',
  rulesTopics: RULES_TOPICS,
  tournamentVariants: TOURNAMENT_GAMES.map((id) => ({ id, title: (t) => t(`poker.games.${id}`) })),
  rulesSections,
  retell,
  moveName: (move, t) => t(`poker.staff.moves.${move}`),

  tableTitle(stakes, t) {
    const kind = readStakesId(stakes);
    if (!kind) return t('poker.title');
    const game = t(`poker.games.${kind.game}`);
    return kind.game === 'dealers-choice' ? game : t(`poker.staff.tableTitle.${kind.level}`, { game });
  },

  roundFile(id, events, nameOf) {
    const text = phhOf(id, events, nameOf);
    if (text !== null) return { file: { name: `round-${id}.phh`, text }, note: (t) => t('poker.history.file') };
    return hasShortBigBlind(events) ? { note: (t) => t('poker.history.shortBigBlind') } : null;
  },

  describeDraw({ packs }, t) {
    const cards = packs.flatMap(({ opened }) => opened.map(({ card }) => card));
    return cards.length === 0 ? t('poker.proof.noneOpened') : t('poker.proof.opened', { cards: cardsText(cards) });
  },
};
