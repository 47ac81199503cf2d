import { readTotals } from '../../casino/standings/counting.ts';
import { readBoard } from '../../casino/standings/leaderboard.ts';
import { presentPeriod, seasonEnds, seasonKey } from '../../casino/standings/periods.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Pressed, type Slash, tell } from '../../discord/interaction.ts';
import { generalText } from '../../text/commands.ts';
import { leaderboardText } from '../../text/standings/leaderboard.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { ensureWallet, settingsAt } from '../transitional.ts';
import { boardsOf, type Choice, decodeChoice, leaderboardFrame } from './leaderboard-frame.ts';

export const leaderboardCommand: Command = {
  define: () => slashCommand('leaderboard', leaderboardText.description),
  async run(interaction, context) {
    await ensureWallet(interaction, context);
    await answer(
      context.api,
      interaction,
      await show({ board: 'richest', when: 'season', page: 0 }, interaction, context),
    );
  },
  async press({ argument }, interaction, context) {
    const choice = decodeChoice(interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : argument);
    if (!choice || !boardsOf(context.screens).some(({ id }) => id === choice.board)) {
      return tell(context.api, interaction, say(generalText.unknownControl));
    }
    await answer(context.api, interaction, await show(choice, interaction, context));
  },
};

async function show(asked: Choice, interaction: Slash | Pressed, context: CommandContext): Promise<Frame> {
  const { db, time, screens } = context;
  const { guildId, user } = interaction;
  const currency = (await settingsAt(interaction, context))['economy.currency'];
  return readTotals(db, guildId, async (tx) => {
    const ends = await seasonEnds(tx, guildId);
    const { board, page } = asked;
    const isOnOffer = typeof asked.when === 'number' ? asked.when <= ends.length : board !== 'richest';
    const when = isOnOffer ? asked.when : 'season';
    const period =
      typeof when === 'number'
        ? seasonKey(when)
        : presentPeriod(board === 'richest' ? 'all' : when, time.now(), ends).key;
    const found = await readBoard(tx, { guildId, board, period }, user.id, page);
    return leaderboardFrame({ board, when }, found, { boards: boardsOf(screens), ends, currency });
  });
}
