import { ApplicationCommandOptionType } from 'discord.js';
import { readTotals } from '../../casino/standings/counting.ts';
import { type MemberStats, readMemberStats } from '../../casino/standings/member-stats.ts';
import { paragraph, say } from '../../discord/components.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, nameOf, playerOf, type Slash } from '../../discord/interaction.ts';
import { type Player, total } from '../../games/game.ts';
import { toJpeg } from '../../render/canvas.ts';
import { drawStats, type StatsScene } from '../../render/standings/stats.ts';
import { chips, printable } from '../../text/format.ts';
import { balanceText } from '../../text/member/wallet.ts';
import { statsText } from '../../text/standings/stats.ts';
import { type Command, define, ensureWallet, type Services, settingsAt } from '../command.ts';

export const stats: Command = {
  definition: define('stats', statsText.description, [
    { type: ApplicationCommandOptionType.User, name: 'member', description: statsText.member },
  ]),
  run: async (interaction, services) => answer(services.api, interaction, await look(interaction, services)),
};

async function look(interaction: Slash, services: Services): Promise<Frame> {
  const { guildId, options } = interaction;
  const user = options.getUser('member') ?? interaction.user;
  if (user.bot) return say(statsText.isBot);
  const isOwn = user.id === interaction.user.id;
  // Looking someone up must not hand them their starting chips.
  if (isOwn) await ensureWallet(interaction, services);
  const player = isOwn
    ? playerOf(interaction)
    : { id: user.id, name: nameOf(user, options.getMember('member')), username: printable(user.username) };

  const found = await readTotals(services.db, guildId, (tx) => readMemberStats(tx, { guildId, memberId: user.id }));
  if (!found) return say(isOwn ? statsText.nothingYet : balanceText.hasNotPlayed(player.name));
  return statsFrame(player, found, (await settingsAt(interaction, services))['economy.currency'], services);
}

function statsFrame(player: Player, found: MemberStats, currency: string, { screens, time }: Services): Frame {
  const { worth, rank, history } = found;
  const each = found.games.map((record) => ({ ...record, title: screens.get(record.game)?.title ?? record.game }));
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
    picture: picture(scene, statsText.alt(history[0]?.chips ?? worth, worth), (drawn) => toJpeg(drawStats(drawn))),
    body: [paragraph(statsText.page(player.name, worth, rank, games, currency))],
  };
}
