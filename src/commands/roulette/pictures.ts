import { type Picture, picture } from '../../discord/frame.ts';
import { total } from '../../games/game.ts';
import { spotById } from '../../games/roulette/spots.ts';
import type { PublicSeat, ResultView, RouletteSeatView, RouletteTableView } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { within } from '../../platform/time.ts';
import { toJpeg } from '../../render/canvas.ts';
import { type Felt, stakedChips, winningChips } from '../../render/roulette/felt.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import { drawPanelFelt, drawTable, type TableScene } from '../../render/roulette/table.ts';
import { drawWheel, type WheelScene } from '../../render/roulette/wheel.ts';
import { rouletteText } from '../../text/roulette/play.ts';

/** The animation was asked for when betting closed. If it is still not there, a still wheel stands in for it. */
const ANIMATION_WAIT_MS = 500;

const { alt, calls } = rouletteText;

export function tableScene(view: RouletteTableView): TableScene {
  const { phase, seats, marquee, statistics } = view;
  const result = view.showsResult ? view.lastResult : null;
  const call = seats.length === 0 ? rouletteText.picture.resting : calls[phase.name];
  const header = result ? { result } : { call, seats: seats.map(({ index, player }) => ({ index, player })) };
  return { header, felt: feltOf(view.config.houseEdge, seats, result), marquee, statistics };
}

export function tablePicture(view: RouletteTableView, spins: Spins): Picture {
  if (view.phase.name === 'rolling') return spinPicture(view.phase.pocket, spins);
  const words = describe(view.seats, view.showsResult ? view.lastResult : null) + alt.marquee(view.marquee);
  return picture(ENGLISH, tableScene(view), words, (scene) => toJpeg(drawTable(scene)));
}

export function panelPicture(view: RouletteSeatView, showsWheel: boolean, spins: Spins): Picture {
  const { phase, seat, lastResult } = view;
  if (!showsWheel) {
    const showsResult = phase.name === 'betting' && seat.staked === 0 && lastResult?.seats.length;
    const result = showsResult ? lastResult : null;
    const felt = feltOf(view.config.houseEdge, [seat], result);
    return picture(ENGLISH, felt, describe([seat], result), (shown) => toJpeg(drawPanelFelt(shown)));
  }
  if (phase.name === 'rolling') return spinPicture(phase.pocket, spins);
  const pockets = [...new Set(seat.stacks.flatMap((stack) => spotById(stack.spot).pockets))];
  const scene: WheelScene = {
    ball: lastResult && { pocket: lastResult.pocket },
    covered: { seat: seat.index, pockets },
  };
  return picture(ENGLISH, scene, alt.wheel(lastResult?.pocket), (shown) => toJpeg(drawWheel(shown)));
}

function feltOf(houseEdge: Felt['houseEdge'], seats: PublicSeat[], result: ResultView | null): Felt {
  if (result) return { houseEdge, chips: winningChips(result.seats), winner: result.pocket };
  return { houseEdge, chips: stakedChips(seats) };
}

function describe(seats: PublicSeat[], result: ResultView | null): string {
  const stakes = seats.map((seat) => seat.staked).filter((staked) => staked > 0);
  return result ? alt.result(result) : alt.felt(total(stakes), stakes.length);
}

function spinPicture(pocket: Pocket, spins: Spins): Picture {
  return picture(ENGLISH, { spinsTo: pocket }, alt.rolling, async () => {
    const animation = await within(ANIMATION_WAIT_MS, spins.get(pocket)).catch(() => undefined);
    return animation ?? toJpeg(drawWheel({ ball: 'rolling' }));
  });
}
