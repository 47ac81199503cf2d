import type { Screen } from '../../discord/screen.ts';
import { shuffleOf } from '../../fair/proof.ts';
import { pocketDrawnBy, ROULETTE, type RouletteTypes } from '../../games/roulette/definition.ts';
import { pocketName, spotName } from '../../games/roulette/names.ts';
import { rouletteConfig } from '../../games/roulette/settings.ts';
import type { Phrase } from '../../i18n/translator.ts';
import { BETTING_REFUSALS, STAKING_VERBS } from '../bet-then-deal.ts';
import type { GameUi } from '../game-module.ts';
import { rouletteCommand } from './command.ts';
import { form, interpret } from './controls.ts';
import { panelFrame } from './panel-frame.ts';
import { retell } from './retell.ts';
import { rulesSections } from './rules.ts';
import { tableFrame } from './table-frame.ts';

const title: Phrase = (t) => t('roulette.title');

const refusals: Screen<RouletteTypes>['refusals'] = {
  ...BETTING_REFUSALS,
  alreadyRepeated: (_, t) => t('roulette.refused.alreadyRepeated'),
  bettingClosed: (_, t) => t('roulette.refused.bettingClosed'),
  nothingToRepeat: (_, t) => t('roulette.refused.nothingToRepeat'),
  overRoundLimit: ({ limit, held }, t) => t('roulette.refused.overRoundLimit', { limit, held }),
  overSpotLimit: ({ spot, limit, held }, t) =>
    spot.kind === 'straight'
      ? t('roulette.refused.overNumberLimit', { pocket: spot.id, limit, held })
      : t('roulette.refused.overSpotLimit', { spot: spotName(t, spot), limit, held }),
};

export const rouletteUi: GameUi<RouletteTypes> = {
  commands: [rouletteCommand],
  help: (t) => t('roulette.help'),
  emoji: '🎡',
  tableTitle: (_, t) => title(t),
  retell,
  moveName: (move, t) => t(`roulette.moves.${move}`),
  describeDraw(proof, t) {
    const pocket = pocketName(t, pocketDrawnBy(shuffleOf(proof)));
    return t(proof.pocket === null ? 'roulette.proof.wouldHaveLanded' : 'roulette.proof.landed', { pocket });
  },
  screen: {
    title,
    tableFrame,
    panelFrame,
    form,
    interpret,
    stakesChips: ({ verb }) => ['bet', ...STAKING_VERBS].includes(verb),
    isRepeatable: ({ verb }) => ['bet', 'chip'].includes(verb),
    refusals,
  },
  rulesTopics: [{ id: ROULETTE.id, title }],
  rulesSections: (_topic, settings, t) => rulesSections(t, rouletteConfig(settings)),
};
