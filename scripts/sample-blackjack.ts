import { tableScene } from '../src/commands/blackjack/pictures.ts';
import type { BlackjackTableView } from '../src/games/blackjack/views.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import { drawTable } from '../src/render/blackjack/table.ts';
import { type Canvas, canvasOf } from '../src/render/canvas.ts';
import { bet, pureTable } from '../test/support/blackjack.ts';

const BETS = { Odalys: 200, Jun: 100, Teodor: 50, Priya: 75, Marguerite: 100, Wren: 500 };

/** A full table with eight hands, while two seats are still playing and after the dealer has bust. */
export function sampleBlackjack(): { playing: BlackjackTableView; result: BlackjackTableView } {
  const table = pureTable();
  table.context.meters = { GRAND: 628_450, MAJOR: 131_270, MINOR: 27_910 };
  for (const [name, amount] of Object.entries(BETS)) table.play(name, bet(amount));
  table.play('Jun', { type: 'sideBet', id: '21+3', chip: 50 });
  table.play('Marguerite', { type: 'sideBet', id: 'PP', chip: 10 });
  table.play('Wren', { type: 'sideBet', id: 'SEVENS' });

  table.deal(['As Kd', 'Qh Th', 'Td 6s', '3c 2d', '8s 8h', 'Jc 7d'], '9h 5c', '9c Ah 4s 3d 8d Tc Ks 5c Jd');
  table.play('Jun', 'stand');
  table.play('Teodor', 'hit');
  table.play('Priya', 'hit', 'hit', 'stand');
  table.play('Marguerite', 'split', 'double', 'split', 'stand');
  const playing = table.view();

  table.play('Marguerite', 'stand');
  table.play('Wren', 'stand');
  table.finish();
  return { playing, result: table.view() };
}

export const drawBlackjack = (view: BlackjackTableView): Canvas =>
  canvasOf(drawTable(tableScene(ENGLISH, view), ENGLISH));
