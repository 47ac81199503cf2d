import { type Frame, type Picture, picture } from '../../discord/frame.ts';
import type { PanelStage, Screen } from '../../discord/screen.ts';
import type { SoloResult, SoloView } from '../../games/shared/solo.ts';
import type { SlotsParts, SlotsTypes, Spin } from '../../games/slots/definition.ts';
import type { Stops } from '../../games/slots/machine.ts';
import type { Translator } from '../../i18n/translator.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { drawMachine, JPEG_QUALITY } from '../../render/slots/machine.ts';
import { SPIN_MS, spinGif } from '../../render/slots/spin-gif.ts';
import type { PublicLook } from '../sharing/posts.ts';
import { netSentence, type SoloScreen, soloFrame, soloScreen } from '../solo.ts';
import { briefWinLines, rowsText } from './wording.ts';

/** What the reels show before the first spin. It has every symbol, and no line of it wins. */
export const OPENING_STOPS: Stops = [29, 1, 8];
/** The GIF needs a moment to load, and the last reel should be seen at rest before the wins light up. */
export const ANIMATION_MS = SPIN_MS + 300;

const machine: SoloScreen<SlotsParts> = {
  title: (t) => t('slots.title'),
  start: (t) => t('slots.spin'),
  look(view, { t }) {
    const { last } = view;
    if (!last) return { picture: still(t, view), lines: [t('slots.invitation')] };
    const lines = [
      `${netSentence(t, last)} ${t('slots.returned', { bet: last.bet, returned: last.returned })}`,
      ...briefWinLines(t, last.outcome.stops, last.bet).map((line) => `-# ${line}`),
    ];
    return { picture: still(t, view), lines };
  },
  refusals: {},
};

export const publicLook: PublicLook<Spin> = (last, _player, t) => ({
  picture: still(t, { bet: last.bet, last }),
  lines: briefWinLines(t, last.outcome.stops, last.bet),
});

function still(t: Translator, { bet, last }: Pick<SoloView<SlotsParts>, 'bet' | 'last'>): Picture {
  const stops = last?.outcome.stops ?? OPENING_STOPS;
  const [top = '', middle = '', bottom = ''] = rowsText(t, stops);
  // Once the bet has changed, the pay card no longer explains the last spin, so its wins go dark.
  const scene = { bet, stops, isPaid: last?.bet === bet };
  return picture(t, scene, t('slots.alt.still', { top, middle, bottom }), () =>
    toJpeg(drawMachine(scene, t), JPEG_QUALITY),
  );
}

/** The spin has been paid already, so the frame shows the wallet as it was without the return. */
function spinningFrame(
  view: SoloView<SlotsParts>,
  { bet, returned, outcome }: SoloResult<Spin>,
  stage: PanelStage,
): Frame {
  const { t } = stage;
  const spin = picture(t, { bet, stops: outcome.stops }, t('slots.alt.spinning'), async (scene) => spinGif(scene, t));
  const unpaid = { ...stage, wallet: Math.max(0, stage.wallet - returned) };
  return {
    ...soloFrame(machine, view, unpaid, { picture: spin, lines: [t('slots.spinning')], isInSuspense: true }),
    lastsMs: ANIMATION_MS,
  };
}

const atRest = soloScreen(machine);

export const screen: Screen<SlotsTypes> = {
  ...atRest,
  panelFrame: (view, stage) =>
    stage.justDid === 'play' && view.last ? spinningFrame(view, view.last, stage) : atRest.panelFrame(view, stage),
};
