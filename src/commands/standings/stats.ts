import { ApplicationCommandOptionType } from 'discord.js';
import { readTotals } from '../../casino/standings/counting.ts';
import { type MemberStats, readMemberStats } from '../../casino/standings/member-stats.ts';
import { paragraph, say } from '../../discord/components.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { gameTitle } from '../../discord/screen.ts';
import { type Player, total } from '../../games/game.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { toJpeg } from '../../render/canvas.ts';
import { drawStats, type StatsScene } from '../../render/standings/stats.ts';
import { chips } from '../../text/format.ts';
import { balanceText } from '../../text/member/wallet.ts';
import { statsText } from '../../text/standings/stats.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { ensureWallet, settingsAt } from '../transitional.ts';

export const statsCommand: Command = {
  define: () =>
    slashCommand('stats', statsText.description, [
      { type: ApplicationCommandOptionType.User, name: 'member', description: statsText.member },
    ]),
  run: async (interaction, context) => answer(context.api, interaction, await look(interaction, context)),
};

async function look(interaction: Slash, context: CommandContext): Promise<Frame> {
  const { guildId, options } = interaction;
  const user = options.getUser('member') ?? interaction.user;
  if (user.bot) return say(statsText.isBot);
  const isOwn = user.id === interaction.user.id;
  // Looking someone up must not hand them their starting chips.
  if (isOwn) await ensureWallet(interaction, context);
  const { isBot: _, ...player } = subjectOf(interaction);

  const found = await readTotals(context.db, guildId, (tx) => readMemberStats(tx, { guildId, memberId: user.id }));
  if (!found) return say(isOwn ? statsText.nothingYet : balanceText.hasNotPlayed(player.name));
  return statsFrame(player, found, (await settingsAt(interaction, context))['economy.currency'], context);
}

function statsFrame(player: Player, found: MemberStats, currency: string, { screens, time }: CommandContext): Frame {
  const { worth, rank, history } = found;
  const each = found.games.map((record) => ({ ...record, title: gameTitle(screens, record.game, ENGLISH) }));
  const sum = (column: 'rounds' | 'staked' | 'net'): number => total(each.map((record) => record[column]));
  const together = {
    title: statsText.allGames,
    rounds: sum('rounds'),
    staked: sum('staked'),
    net: sum('net'),
    biggestWin: Math.max(0, ...each.map(({ biggestWin }) => biggestWin)),
  };
  const games = each.length > 1 ? [...each, together] : each;
  const scene: StatsScene = {
    heading: { title: player, subtitle: statsText.charted, figure: chips(worth), note: statsText.rank(rank) },
    chart: { readings: history, now: time.now() },
    games,
  };
  return {
    picture: picture(ENGLISH, scene, statsText.alt(history[0]?.chips ?? worth, worth), (drawn) =>
      toJpeg(drawStats(drawn)),
    ),
    body: [paragraph(statsText.page(player.name, worth, rank, games, currency))],
  };
}
