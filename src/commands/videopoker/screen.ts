import { button, type Row, row } from '../../discord/components.ts';
import { type Picture, picture } from '../../discord/frame.ts';
import { countdown, smallPrint } from '../../discord/markdown.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { type Card, cardsText, cardText } from '../../games/shared/cards.ts';
import type { SoloResult, SoloView } from '../../games/shared/solo.ts';
import { HAND_SIZE, PAYS, payingCardsOf, payingHandOf } from '../../games/videopoker/hands.ts';
import { type Hand, heldCards, type Outcome, type VideoPokerParts } from '../../games/videopoker/rules.ts';
import type { Phrase, Translator } from '../../i18n/translator.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { drawMachine, type MachineScene } from '../../render/videopoker/machine.ts';
import { panelResult, rulesButton } from '../bet-then-deal.ts';
import type { PublicLook } from '../sharing/posts.ts';
import { type SoloLook, soloScreen } from '../solo.ts';

type View = SoloView<VideoPokerParts>;

export const title: Phrase = (t) => t('videopoker.title');

export const handName = (t: Translator, made: Outcome['made']): string => t(`videopoker.hands.${made ?? 'nothing'}`);

export const screen = soloScreen<VideoPokerParts>({
  title,
  start: (t) => t('videopoker.buttons.deal'),
  look(view, stage) {
    if (view.inPlay) return handLook(view, view.inPlay, stage);
    return view.last ? resultLook(stage.t, view.bet, view.last) : welcomeLook(stage.t, view.bet);
  },
  interpret({ verb, argument }) {
    if (verb === 'draw') return { action: { type: 'draw' } };
    if (verb !== 'hold' && verb !== 'release') return null;
    return { action: { type: 'hold', place: Number(argument), isHeld: verb === 'hold' } };
  },
  isRepeatable: ({ verb }) => verb === 'hold' || verb === 'release',
  refusals: {},
});

function welcomeLook(t: Translator, bet: number): SoloLook {
  const cards = Array.from({ length: HAND_SIZE }, () => ({ card: null, isHeld: false, isDimmed: false }));
  return { picture: pictureOf(t, { bet, cards, made: null, paid: null }), lines: [t('videopoker.panel.welcome')] };
}

function handLook(view: View, { bet, round, clock }: NonNullable<View['inPlay']>, stage: PanelStage): SoloLook {
  const { t } = stage;
  const [made, held, deadline] = [payingHandOf(round.cards), heldCards(round), stage.deadline(clock)];
  return {
    picture: pictureOf(t, { bet, cards: cardScenes(round, round.cards), made, paid: null }),
    lines: [
      t('videopoker.panel.hand', { cards: cardsText(round.cards) }),
      made && t('videopoker.panel.wouldPay', { hand: handName(t, made), pays: bet * PAYS[made] }),
      held.length > 0 ? t('videopoker.panel.holding', { cards: cardsText(held) }) : t('videopoker.panel.howToHold'),
      smallPrint(deadline !== undefined && t('videopoker.panel.clock', { countdown: countdown(deadline) })),
    ],
    controls: handControls(view, round, stage),
  };
}

/** Again keeps its place, so that a late tap on it cannot draw, and one on Draw cannot stake. */
function handControls({ moment }: View, { cards, held }: Hand, stage: PanelStage): Row[] {
  const { id, t } = stage;
  const holds = cards.map((card, place) =>
    button(id(held[place] ? 'release' : 'hold', { argument: `${place}`, moment }), cardText(card), {
      style: held[place] ? 'primary' : 'plain',
    }),
  );
  return [
    row(...holds),
    row(
      rulesButton(stage),
      button(id('play', { moment }), t('solo.buttons.again'), { isEnabled: false }),
      button(id('draw', { moment }), t('videopoker.buttons.draw'), { style: 'green' }),
    ),
  ];
}

/** Once the bet has changed, the pay card is for the new bet, and so no longer marks the last hand. */
function resultLook(t: Translator, bet: number, last: SoloResult<Outcome>): SoloLook {
  const { cards, made, cause } = last.outcome;
  const shown = cardScenes(last.outcome, made ? payingCardsOf(cards) : cards);
  return {
    picture: pictureOf(t, { bet, cards: shown, made: bet === last.bet ? made : null, paid: last.returned }),
    lines: [
      panelResult(t, handName(t, made), last.returned - last.bet),
      t('videopoker.panel.hand', { cards: cardsText(cards) }),
      // The rules see a kick as leaving, so the words do not say who ended the hand.
      smallPrint(
        cause !== 'press' && t(cause === 'clock' ? 'videopoker.panel.timedOut' : 'videopoker.panel.endedEarly'),
      ),
    ],
  };
}

export const publicLook: PublicLook<Outcome> = (last, _player, t) => {
  const { made, cards } = last.outcome;
  return {
    picture: resultLook(t, last.bet, last).picture,
    lines: [t('videopoker.history.made', { hand: handName(t, made), cards: cardsText(cards) })],
  };
};

const cardScenes = ({ cards, held }: Hand, bright: Card[]): MachineScene['cards'] =>
  cards.map((card, place) => ({ card, isHeld: held[place] === true, isDimmed: !bright.includes(card) }));

function pictureOf(t: Translator, scene: MachineScene): Picture {
  const cards = cardsText(scene.cards.flatMap(({ card }) => card ?? []));
  const alt = t(cards ? 'videopoker.alt.hand' : 'videopoker.alt.faceDown', { bet: scene.bet, cards });
  return picture(t, scene, alt, (shown) => toJpeg(drawMachine(shown, t)));
}
