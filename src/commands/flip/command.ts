import { ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { user } from '../../discord/markdown.ts';
import { postingProblem } from '../../discord/permissions.ts';
import { CHALLENGE_SECONDS } from '../../games/flip/challenge.ts';
import { SIDES, type Side } from '../../games/flip/coin.ts';
import { CHALLENGE, FLIP } from '../../games/flip/definition.ts';
import { isForFunds, isRefusal } from '../../games/game.ts';
import { type Amount, parseAmount } from '../../games/shared/amount.ts';
import { type CommandContext, type PressableCommand, slashCommand } from '../command.ts';
import { fundsFrame } from '../member/free-chips.ts';
import { explain } from '../refusals.ts';
import { sharedRound } from '../sharing/posts.ts';
import { amountOption, playSolo } from '../solo.ts';
import { badAmount } from '../wording.ts';
import { publicLook } from './screen.ts';

export const flipCommand: PressableCommand = {
  define: (t) =>
    slashCommand(FLIP.id, t('flip.command.description'), [
      amountOption(t('flip.command.amount'), true),
      {
        type: Option.String,
        name: 'side',
        description: t('flip.command.side'),
        choices: SIDES.map((side) => ({ name: t(`flip.sides.${side}`), value: side })),
      },
      { type: Option.User, name: 'opponent', description: t('flip.command.opponent') },
    ]),

  open: (interaction, context) => playSolo(interaction, context, FLIP.id, { type: 'join' }),
  shared: sharedRound(FLIP.id, publicLook),

  async run(interaction, context) {
    const { api, t } = context;
    const amount = parseAmount(
      interaction.options.getString('amount', true),
      context.currency,
      context.caller.languages,
    );
    if (isRefusal(amount)) return answer(api, interaction, say(badAmount(amount)(t)));
    const call = SIDES.find((side) => side === interaction.options.getString('side')) ?? 'heads';
    if (interaction.options.getUser('opponent')) {
      return answer(api, interaction, await challenge(interaction, context, amount, call));
    }
    return playSolo(interaction, context, FLIP.id, { type: 'play', amount, choice: call });
  },
};

/** Posts the challenge, and returns what to tell the challenger. */
async function challenge(interaction: Slash, context: CommandContext, amount: Amount, call: Side): Promise<Frame> {
  const { api, casino, caller, screens, t } = context;
  const { isBot, ...opponent } = subjectOf(interaction, 'opponent');
  if (isBot) return say(t('flip.refused.bot'));
  if (!interaction.options.getMember('opponent')) return say(t('flip.refused.notHere'));
  const problem = await postingProblem(api, interaction);
  if (problem) return say(problem(t));

  const request = { action: { type: 'challenge', opponent, amount, call }, requestId: interaction.id };
  const { refusal } = await casino.play.openAndAct(caller, { game: FLIP.id, stakes: CHALLENGE }, request);
  if (refusal) {
    const why = explain(t, refusal, screens.get(FLIP.id));
    return isForFunds(refusal) ? fundsFrame(context, why) : say(why);
  }
  return say(t('flip.challenge.posted', { opponent: user(opponent.id), seconds: CHALLENGE_SECONDS }));
}
