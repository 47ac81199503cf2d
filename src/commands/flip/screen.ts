import { button, paragraph, row } from '../../discord/components.ts';
import { type Frame, type Picture, picture } from '../../discord/frame.ts';
import { bold, countdown, plain } from '../../discord/markdown.ts';
import { tableHeading } from '../../discord/painter/frames.ts';
import type { Screen, Stage } from '../../discord/screen.ts';
import { CHALLENGE_CLOCK, type Challenge } from '../../games/flip/challenge.ts';
import { otherSide, SIDES, type Side } from '../../games/flip/coin.ts';
import type { FlipTypes } from '../../games/flip/definition.ts';
import type { FlipParts } from '../../games/flip/rules.ts';
import type { Player } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { type Corner, drawFlip, type FlipScene } from '../../render/flip/table.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { rulesButton } from '../bet-then-deal.ts';
import type { PublicLook } from '../sharing/posts.ts';
import { netSentence, soloScreen } from '../solo.ts';
import { mention } from '../wording.ts';

const house = soloScreen<FlipParts>({
  title: (t) => t('flip.title'),
  start: (t) => t('flip.buttons.toss'),
  choices: SIDES.map((side) => ({ choice: side, label: (t) => t(`flip.sides.${side}`) })),
  look({ bet, last }, { t }) {
    const scene: FlipScene = {
      side: last?.outcome.side ?? null,
      left: {
        title: t('flip.picture.yourCall'),
        call: last?.outcome.call ?? 'heads',
        figure: { chips: last?.bet ?? bet, isNet: false },
      },
      right: {
        title: t('flip.picture.result'),
        call: null,
        figure: last && { chips: last.returned - last.bet, isNet: true },
      },
    };
    const result = last && `${bold(t('flip.landed', last.outcome))} ${netSentence(t, last)}`;
    return { picture: coinPicture(t, scene), lines: [result, last && t('flip.called', last.outcome)] };
  },
  refusals: {},
});

export const publicLook: PublicLook<FlipParts['outcome']> = ({ bet, returned, outcome }, player, t) => ({
  picture: coinPicture(t, {
    side: outcome.side,
    left: { title: player, call: outcome.call, figure: { chips: bet, isNet: false } },
    right: { title: t('flip.picture.result'), call: null, figure: { chips: returned - bet, isNet: true } },
  }),
  lines: [`${t('flip.history.call', outcome)} ${bold(t('flip.landed', outcome))}`],
});

function coinPicture(t: Translator, scene: FlipScene): Picture {
  return picture(t, scene, t('flip.alt', { side: scene.side ?? 'none' }), () => toJpeg(drawFlip(scene, t)));
}

const isSide = (ending: Challenge['ending']): ending is Side => SIDES.some((side) => side === ending);

function challengeFrame(challenge: Challenge | null, stage: Stage): Frame {
  if (!challenge) throw new Error('A challenge table is opened with its challenge');
  const { table, t, id } = stage;
  const { challenger, opponent, bet, call, ending, roundId } = challenge;
  const side = isSide(ending) ? ending : null;
  const corner = (player: Player, own: Side): Corner => ({
    title: player,
    call: own,
    figure: { chips: side === null || side === own ? bet : -bet, isNet: side !== null },
  });
  const scene = { side, left: corner(challenger, call), right: corner(opponent, otherSide(call)) };
  const words = lines(
    tableHeading(table, t('flip.title')),
    ...challengeLines(challenge, stage),
    `-# ${t('tables.round', { round: roundId })}`,
  );
  const answers = row(
    button(id('accept'), t('flip.buttons.accept'), { style: 'green' }),
    button(id('decline'), t('flip.buttons.decline')),
    rulesButton(stage),
  );
  return {
    // A challenge that came to nothing shrinks to its text, so that it takes little room in the channel.
    picture: ending === null || side ? coinPicture(t, scene) : undefined,
    body: ending === null ? [paragraph(words), answers] : [paragraph(words)],
  };
}

function challengeLines({ challenger, opponent, bet, call, ending }: Challenge, { t, deadline }: Stage): string[] {
  const names = { challenger: plain(challenger.name), opponent: plain(opponent.name) };
  if (ending === null) {
    return [
      t('flip.challenge.offer', { ...names, opponent: mention(t, opponent.id), bet, call }),
      t('flip.challenge.lapses', { countdown: countdown(deadline(CHALLENGE_CLOCK) ?? 0) }),
    ];
  }
  if (!isSide(ending)) return [t(`flip.challenge.${ending}`, { ...names, bet })];
  const [winner, loser] = ending === call ? [names.challenger, names.opponent] : [names.opponent, names.challenger];
  return [`${bold(t('flip.landed', { side: ending }))} ${t('flip.challenge.won', { winner, loser, bet })}`];
}

export const screen: Screen<FlipTypes> = {
  ...house,
  followUpButtons: undefined,
  tableFrame: challengeFrame,
  stakesChips: (control) => control.verb === 'accept' || house.stakesChips(control),
  interpret: (press) =>
    press.verb === 'accept' || press.verb === 'decline' ? { action: { type: press.verb } } : house.interpret(press),
  refusals: {
    ...house.refusals,
    ownChallenge: (_, t) => t('flip.refused.ownChallenge'),
    challengeStanding: (_, t) => t('flip.refused.challengeStanding'),
    challengeOver: (_, t) => t('flip.refused.challengeOver'),
    notChallenged: (_, t) => t('flip.refused.notChallenged'),
    newAccount: ({ isOwn }, t) => t('flip.refused.newAccount', { isOwn }),
    cannotMatch: ({ needed, wallet }, t) => t('flip.refused.cannotMatch', { needed, wallet }),
  },
};
