import { shuffleOf } from '../../fair/proof.ts';
import { BET_IDS, EDGE_PERCENTS } from '../../games/baccarat/bets.ts';
import { coupDealtBy, DECKS, SIDES } from '../../games/baccarat/coup.ts';
import { BACCARAT, type BaccaratTypes } from '../../games/baccarat/definition.ts';
import type { BaccaratEvent } from '../../games/baccarat/events.ts';
import { betName, betsText, oddsText, outcomeText } from '../../games/baccarat/names.ts';
import type { BaccaratConfig } from '../../games/baccarat/views.ts';
import { netResult } from '../../games/game.ts';
import type { Phrase, Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { BETTING_REFUSALS, STAKING_VERBS } from '../bet-then-deal.ts';
import type { GameUi } from '../game-module.ts';
import type { NameOf } from '../game-presenter.ts';
import { baccaratCommand, form, interpret } from './controls.ts';
import { panelFrame, tableFrame } from './frames.ts';
import { handInFull, handsText, settledTexts } from './wording.ts';

const title: Phrase = (t) => t('baccarat.title');

export const baccaratUi: GameUi<BaccaratTypes> = {
  commands: [baccaratCommand],
  screen: {
    title,
    tableFrame,
    panelFrame,
    form,
    interpret,
    stakesChips: ({ verb }) => ['bet', ...STAKING_VERBS].includes(verb),
    isRepeatable: ({ verb }) => ['bet', 'smaller', 'larger'].includes(verb),
    refusals: {
      ...BETTING_REFUSALS,
      alreadyRepeated: (_, t) => t('baccarat.refused.alreadyRepeated'),
      bettingClosed: (_, t) => t('baccarat.refused.bettingClosed'),
      nothingToRepeat: (_, t) => t('baccarat.refused.nothingToRepeat'),
      overLimit: ({ spot, limit, held }, t) => t('baccarat.refused.overLimit', { bet: betName(t, spot), limit, held }),
    },
  },
  help: (t) => t('baccarat.help'),
  emoji: '💎',
  tableTitle: (_, t) => title(t),
  rulesTopics: [{ id: BACCARAT.id, title }],
  rulesSections: (_topic, settings, t) => rulesSections(t, BACCARAT.settings.configFor(settings, '')),
  retell: (events, nameOf, t) => events.map((event) => retell(event, nameOf, t)),
  describeDraw(proof, t) {
    const coup = coupDealtBy(shuffleOf(proof));
    const facts = { hands: handsText(t, coup), outcome: outcomeText(t, coup) };
    return t(proof.cards.length > 0 ? 'baccarat.proof.dealt' : 'baccarat.proof.wouldHaveDealt', facts);
  },
  moveName: (move, t) => t(`baccarat.moves.${move}`),
  edgeNote: (_, t) => t('baccarat.edgeNote', { least: EDGE_PERCENTS.banker, most: EDGE_PERCENTS.tie }),
};

function rulesSections(t: Translator, { minBet, maxBet, bettingSeconds }: BaccaratConfig): string[] {
  const bets = BET_IDS.map((bet) =>
    t(`baccarat.rules.bets.${bet}`, { odds: oddsText(t, bet), edge: EDGE_PERCENTS[bet] }),
  );
  return [
    t('baccarat.rules.introduction'),
    lines(t('baccarat.rules.betsHeading'), ...bets.map((bet) => `- ${bet}`), '', t('baccarat.rules.betsNote')),
    t('baccarat.rules.drawing'),
    t('baccarat.rules.table', { minBet, maxBet, seconds: bettingSeconds, decks: DECKS }),
  ];
}

function retell(event: BaccaratEvent, nameOf: NameOf, t: Translator): string[] {
  switch (event.type) {
    case 'betsPlaced':
    case 'betsTakenBack':
      return [t(`baccarat.history.${event.type}`, { name: nameOf(event.playerId), bets: betsText(t, event.bets) })];
    case 'roundEnded': {
      const { coup, results, seats } = event;
      const outcomes = results.flatMap(({ playerId, staked, net }, place) => [
        t('tables.playerResult', { name: nameOf(playerId), staked, ...netResult(net) }),
        ...settledTexts(t, seats[place]?.bets ?? [], coup, 'full').map((bet) => `- ${bet}`),
      ]);
      return [`### ${outcomeText(t, coup)}`, ...SIDES.map((side) => handInFull(t, coup, side)), ...outcomes];
    }
    default:
      return event.type === 'bettingClosed' ? [t('baccarat.calls.noMoreBets')] : [];
  }
}
