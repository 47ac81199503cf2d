import { tableScene } from '../src/commands/baccarat/pictures.ts';
import { shuffledPack } from '../src/fair/pack.ts';
import { coupDealtBy } from '../src/games/baccarat/coup.ts';
import { withBead } from '../src/games/baccarat/road.ts';
import type { BaccaratTableView } from '../src/games/baccarat/views.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import { drawTable } from '../src/render/baccarat/table.ts';
import { type Canvas, canvasOf } from '../src/render/canvas.ts';
import { baccaratTable, bet } from '../test/support/baccarat.ts';

const BETS = {
  Marguerite: { banker: 500, banker_pair: 50 },
  Jun: { player: 200, tie: 25 },
  Odalys: { banker: 100 },
  Teodor: { player: 900, player_pair: 50 },
  Priya: { banker: 200, tie: 50 },
  Wilhelmina: { player: 100, banker_pair: 20 },
};

/** A full table with a nearly full road, while betting and after Banker has won with a pair. */
export function sampleBaccarat(): { betting: BaccaratTableView; result: BaccaratTableView } {
  const table = baccaratTable();
  const coups = Array.from({ length: 53 }, (_, coup) =>
    coupDealtBy((_label, size) => shuffledPack('01', `${coup}`, size)),
  );
  table.state = { ...table.state, road: coups.reduce(withBead, []) };
  for (const [name, bets] of Object.entries(BETS)) {
    for (const [spot, amount] of Object.entries(bets)) table.act(name, bet(spot, amount));
  }
  const betting = table.tableView();
  table.playOut();
  return { betting, result: table.tableView() };
}

export const drawBaccarat = (view: BaccaratTableView): Canvas => canvasOf(drawTable(tableScene(view), ENGLISH));
