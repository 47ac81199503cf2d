import { shuffleOf } from '../../fair/proof.ts';
import type { RouletteTypes } from '../../games/roulette/definition.ts';
import { pocketDrawnBy, ROULETTE } from '../../games/roulette/definition.ts';
import { edgePercentOf, oddsOf } from '../../games/roulette/odds.ts';
import { rouletteConfig } from '../../games/roulette/settings.ts';
import { spotById } from '../../games/roulette/spots.ts';
import { colourOf } from '../../games/roulette/wheel.ts';
import type { Log } from '../../platform/log.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import { createSpins } from '../../render/roulette/spins.ts';
import { verifyText } from '../../text/fairness/verify.ts';
import { pocketName } from '../../text/roulette/names.ts';
import { rouletteRefusal } from '../../text/roulette/refusals.ts';
import { rouletteRules } from '../../text/roulette/rules.ts';
import type { GameUi } from '../game-module.ts';
import { rouletteCommand } from './command.ts';
import { betForm, interpret } from './controls.ts';
import { panelFrame } from './panel-frame.ts';
import { retellRoulette } from './retell.ts';
import { tableFrame } from './table-frame.ts';

export function createRouletteUi(log: Log, spins: Spins = createSpins()): GameUi<RouletteTypes> {
  return {
    commands: [rouletteCommand],
    stop: spins.stop,
    help: (t) => t('roulette.help'),
    tableTitle: (_, t) => t('roulette.title'),
    retell: retellRoulette,
    moveName: (move, t) => t(`roulette.moves.${move}`),
    describeDraw(proof) {
      const pocket = pocketDrawnBy(shuffleOf(proof));
      return (proof.pocket === null ? verifyText.unpaidPocket : verifyText.pocket)(
        pocketName(pocket, colourOf(pocket)),
      );
    },
    screen: {
      title: (t) => t('roulette.title'),
      tableFrame: (view, stage) => tableFrame(view, stage, spins),
      panelFrame: (view, stage) => panelFrame(view, stage, spins),
      anticipate({ phase }) {
        if (phase.name === 'betting') return;
        spins.get(phase.pocket).catch((error: unknown) => log.warn({ error }, 'a still wheel stands in for the spin'));
      },
      form: ({ verb }, id) => (verb === 'form' ? { modal: betForm(id) } : undefined),
      interpret,
      refusals: {
        alreadyRepeated: rouletteRefusal,
        belowMinimum: rouletteRefusal,
        bettingClosed: rouletteRefusal,
        noFunds: rouletteRefusal,
        nothingPlaced: rouletteRefusal,
        nothingToRepeat: rouletteRefusal,
        overRoundLimit: rouletteRefusal,
        overSpotLimit: rouletteRefusal,
      },
    },
    rulesTopics: [{ id: ROULETTE.id, title: (t) => t('roulette.title') }],
    rulesSections(_topic, settings) {
      const config = rouletteConfig(settings);
      return rouletteRules(config, (spotId) => ({
        odds: oddsOf(spotById(spotId), config.houseEdge),
        edgePercent: edgePercentOf(spotById(spotId), config.houseEdge),
      }));
    },
  };
}
