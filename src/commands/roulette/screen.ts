import type { Screen } from '../../discord/screen.ts';
import type { RouletteAction } from '../../games/roulette/actions.ts';
import { edgePercentOf, oddsOf } from '../../games/roulette/odds.ts';
import { roulette } from '../../games/roulette/rules.ts';
import { rouletteConfig } from '../../games/roulette/settings.ts';
import { spotById } from '../../games/roulette/spots.ts';
import type { RouletteSeatView, RouletteTableView } from '../../games/roulette/views.ts';
import type { Log } from '../../platform/log.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import { rouletteText } from '../../text/roulette/play.ts';
import { rouletteRefusal } from '../../text/roulette/refusals.ts';
import { rouletteRules } from '../../text/roulette/rules.ts';
import { betForm, interpret } from './controls.ts';
import { panelFrame } from './panel-frame.ts';
import { tableFrame } from './table-frame.ts';

export function rouletteScreen(spins: Spins, log: Log): Screen<RouletteAction, RouletteTableView, RouletteSeatView> {
  return {
    game: roulette.id,
    title: rouletteText.game,
    tableFrame: (view, stage) => tableFrame(view, stage, spins),
    panelFrame: (view, stage) => panelFrame(view, stage, spins),
    anticipate({ phase }) {
      if (phase.name === 'betting') return;
      spins.get(phase.pocket).catch((error: unknown) => log.warn({ error }, 'a still wheel stands in for the spin'));
    },
    form: ({ verb }, id) => (verb === 'form' ? { modal: betForm(id) } : undefined),
    interpret,
    explain: rouletteRefusal,
    rulesTopics: [{ id: roulette.id, title: rouletteText.game }],
    rules(settings) {
      const config = rouletteConfig(settings);
      return rouletteRules(config, (spotId) => ({
        odds: oddsOf(spotById(spotId), config.houseEdge),
        edgePercent: edgePercentOf(spotById(spotId), config.houseEdge),
      }));
    },
  };
}
