import { type Proved, proofFor } from '../../casino/history/proofs.ts';
import { paragraph, say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { type Asked, answer, tell } from '../../discord/interaction.ts';
import type { ProofOf } from '../../fair/proof.ts';
import { verify as check } from '../../fair/verify.ts';
import type { GameTypes } from '../../games/definition.ts';
import { isRefusal } from '../../games/game.ts';
import { lines } from '../../platform/text.ts';
import { roundText } from '../../text/fairness/history.ts';
import { verifyText as text } from '../../text/fairness/verify.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { askerOf, refusalOf, roundIdFrom, roundOption, suggestRounds, titleOf } from './round-option.ts';

export const verifyCommand: Command = {
  define: () => slashCommand('verify', text.description, [roundOption(text.round, true)]),
  complete: suggestRounds,
  async run(interaction, context) {
    const typed = interaction.options.getString('round', true);
    await answer(context.api, interaction, await verdictOn(typed, interaction, context));
  },
  press: async ({ argument }, interaction, context) =>
    tell(context.api, interaction, await verdictOn(argument, interaction, context)),
};

async function verdictOn(typed: string, asked: Asked, context: CommandContext): Promise<Frame> {
  const id = roundIdFrom(typed);
  if (id === null) return say(roundText.badId(typed));
  const proved = await proofFor(context.db, context.casino.games, askerOf(asked), id);
  if (isRefusal(proved)) return say(await refusalOf(proved, id, asked, context));

  const verdict = check(proved.proof, context.casino.games);
  const game = titleOf(proved.proof.game, context);
  const paragraphs =
    'proof' in verdict
      ? [text.holds(id, game), ...shownBy(proved, context)]
      : [text.fails(id, game, verdict.problem(context.t, `\`${verdict.field}\``))];
  const bytes = Buffer.from(`${JSON.stringify(proved.proof, null, 2)}\n`);
  return { body: paragraphs.map(paragraph), files: [{ name: `round-${id}.json`, bytes }] };
}

function shownBy({ proof, isVoid, isDrawn, hasOwnCards }: Proved, { games, t }: CommandContext): string[] {
  const { seeds, presses } = proof;
  const isSealed = !('secret' in proof);
  const mixed = lines(
    presses.length > 0 ? text.mixed(seeds.length, presses.length) : text.unmixed(seeds.length),
    ...seeds.map(({ seat, seed }) => text.seed(seat, seed)),
  );
  return [
    lines(isVoid && text.isVoid, text.committed(proof.commitment, isSealed)),
    ...(isDrawn
      ? [mixed, games.get(proof.game)?.describeDraw(proof as ProofOf<GameTypes>, t) ?? '']
      : [text.nothingDrawn]),
    lines(hasOwnCards && text.ownCards, text.limits(isSealed)),
  ];
}
