import { tableScene } from '../src/commands/roulette/pictures.ts';
import { shuffledPack } from '../src/fair/pack.ts';
import { isRefusal } from '../src/games/game.ts';
import { roulette } from '../src/games/roulette/rules.ts';
import { rouletteConfig } from '../src/games/roulette/settings.ts';
import type { RouletteSeatView, RouletteTableView } from '../src/games/roulette/views.ts';
import { WHEEL } from '../src/games/roulette/wheel.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import { type Canvas, canvasOf } from '../src/render/canvas.ts';
import { drawTable } from '../src/render/roulette/table.ts';
import { openContext } from '../test/support/context.ts';
import { resolveSettings } from '../test/support/settings.ts';

const BETS: Record<string, string[]> = {
  Marguerite: ['17', 'odd', '7-8-10-11'],
  Jun: ['dozen2', '7', '26-27'],
  Odalys: ['red', 'column2', '5-6', '26-27'],
  Teodor: ['odd', '32-35', '13-14-15-16-17-18'],
  Wilhelmina: ['0-00', 'black', '23'],
  Priya: ['28-29-30', 'black', 'high'],
};

export const SAMPLE_MEMBER = { id: 'Marguerite', name: 'Marguerite', username: 'Marguerite' };

/** A full table with a hundred spins behind it, from betting until the ball has landed in 17. */
export function sampleTable(): Record<'betting' | 'rolling' | 'result', RouletteTableView> & {
  seatViews: Record<'betting' | 'rolling' | 'result', RouletteSeatView>;
} {
  const context = openContext({ config: rouletteConfig(resolveSettings([])), pack: () => [WHEEL.indexOf('17')] });
  const history = Array.from({ length: 100 }, (_, spin) => WHEEL[shuffledPack('01', `${spin}`, 38)[0] ?? 0] ?? '0');
  let state = { ...roulette.open(context), history };
  for (const [name, spots] of Object.entries(BETS)) {
    const by = { player: { id: name, name, username: name }, wallet: 20_000 };
    const placed = roulette.act(state, by, { type: 'bet', spots }, context);
    if (isRefusal(placed)) throw new Error(`A sample bet was refused: ${placed.refused}`);
    state = placed.state;
  }
  const rolling = roulette.expire(roulette.expire(state, 'betting', context).state, 'noMoreBets', context).state;
  const result = roulette.expire(rolling, 'rolling', context).state;
  const views = <View>(viewOf: (shown: typeof state) => View) => ({
    betting: viewOf(state),
    rolling: viewOf(rolling),
    result: viewOf(result),
  });
  return { ...views(roulette.tableView), seatViews: views((shown) => roulette.seatView(shown, SAMPLE_MEMBER.id)) };
}

export const drawRoulette = (view: RouletteTableView): Canvas =>
  canvasOf(drawTable(tableScene(ENGLISH, view), ENGLISH));
