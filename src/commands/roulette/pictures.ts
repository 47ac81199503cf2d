import { type Picture, picture, sketched } from '../../discord/frame.ts';
import { total } from '../../games/game.ts';
import { pocketName } from '../../games/roulette/names.ts';
import { spotById } from '../../games/roulette/spots.ts';
import type { PublicSeat, ResultView, RouletteSeatView, RouletteTableView } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Image } from '../../render/canvas.ts';
import { sketchToJpeg, toJpeg } from '../../render/jpeg.ts';
import { type Felt, stakedChips, winningChips } from '../../render/roulette/felt.ts';
import { spinGif } from '../../render/roulette/spin-gif.ts';
import { drawPanelFelt, drawTable, jpegQuality, type TableScene } from '../../render/roulette/table.ts';
import { drawWheel, type WheelScene } from '../../render/roulette/wheel.ts';

const wheelImage = (scene: WheelScene): Promise<Image> => toJpeg(drawWheel(scene));

export function tableScene(t: Translator, view: RouletteTableView): TableScene {
  const { phase, seats, marquee, statistics } = view;
  const result = view.showsResult ? view.lastResult : null;
  const phaseCall = phase.name === 'betting' ? 'placeYourBets' : 'noMoreBets';
  const call = t(seats.length === 0 ? 'betting.picture.resting' : `roulette.picture.${phaseCall}`);
  const header = result
    ? { result: { pocket: result.pocket, colour: result.colour, groups: result.groups } }
    : { call };
  return { header, felt: feltOf(view.config.houseEdge, seats, result), marquee, statistics };
}

export function tablePicture(t: Translator, view: RouletteTableView): Picture {
  if (view.phase.name === 'rolling') return spinPicture(t, view.phase.pocket);
  const felt = describeFelt(t, view.seats, view.showsResult ? view.lastResult : null);
  const pockets = view.marquee.join(', ');
  const alt = pockets ? `${felt} ${t('roulette.alt.lastNumbers', { pockets })}` : felt;
  return picture(t, tableScene(t, view), alt, (scene) => sketchToJpeg(drawTable(scene, t), jpegQuality(scene)));
}

export function panelPicture(t: Translator, view: RouletteSeatView, showsWheel: boolean): Picture {
  const { phase, seat, lastResult } = view;
  if (phase.name === 'rolling') return spinPicture(t, phase.pocket);
  if (!showsWheel) {
    const showsResult = phase.name === 'betting' && seat.staked === 0 && lastResult?.seats.length;
    const result = showsResult ? lastResult : null;
    const felt = feltOf(view.config.houseEdge, [seat], result);
    return sketched(t, felt, describeFelt(t, [seat], result), drawPanelFelt);
  }
  const pockets = [...new Set(seat.stacks.flatMap((stack) => spotById(stack.spot).pockets))];
  const scene: WheelScene = {
    ball: lastResult && { pocket: lastResult.pocket },
    covered: { seat: seat.index, pockets },
  };
  const alt = lastResult ? t('roulette.alt.wheelWithBall', { pocket: lastResult.pocket }) : t('roulette.alt.wheel');
  return picture(t, scene, alt, wheelImage);
}

function feltOf(houseEdge: Felt['houseEdge'], seats: PublicSeat[], result: ResultView | null): Felt {
  if (result) return { houseEdge, chips: winningChips(result.seats), winner: result.pocket };
  return { houseEdge, chips: stakedChips(seats) };
}

function describeFelt(t: Translator, seats: PublicSeat[], result: ResultView | null): string {
  if (result) return t('roulette.alt.result', { pocket: pocketName(t, result.pocket) });
  const stakes = seats.map((seat) => seat.staked).filter((staked) => staked > 0);
  if (stakes.length === 0) return t('roulette.alt.bareFelt');
  return t('roulette.alt.felt', { staked: total(stakes), seats: stakes.length });
}

function spinPicture(t: Translator, pocket: Pocket): Picture {
  const still = picture(t, { ball: 'rolling' } as const, t('roulette.alt.rolling'), wheelImage);
  return { ...picture(t, { spinsTo: pocket }, still.alt, () => spinGif(pocket)), still };
}
