import type { Command } from './command.ts';
import { historyCommand } from './fairness/history.ts';
import { seedCommand, verifyCommand } from './fairness/verify.ts';
import type { GameUi } from './game-module.ts';
import { helpCommand } from './help.ts';
import { exportSubcommand } from './import-export/export.ts';
import { importSubcommand } from './import-export/import.ts';
import { leaveCommand } from './leave.ts';
import { lobbyCommand } from './lobby/command.ts';
import { lobbySubcommand } from './lobby/posted.ts';
import { alertsCommand } from './member/alerts.ts';
import { dailyCommand } from './member/free-chips.ts';
import { breakCommand, lossLimitCommand } from './member/limits.ts';
import { myDataCommand } from './member/my-data.ts';
import { balanceCommand, giveCommand } from './member/wallet.ts';
import { rulesCommand } from './rules.ts';
import { shopSubcommand } from './shop/manage.ts';
import { shopCommand } from './shop/shop.ts';
import { apiSubcommand } from './staff/api.ts';
import { ADMIN_SUBCOMMANDS, FLOOR_SUBCOMMANDS } from './staff/subcommands.ts';
import { staffCommand } from './staff-command.ts';
import { leaderboardCommand } from './standings/leaderboard.ts';
import { reportSubcommand } from './standings/report.ts';
import { seasonSubcommand } from './standings/season.ts';
import { statsCommand } from './standings/stats.ts';
import { tournamentCommand } from './tournament/command.ts';

/** The games' own commands, and those that every casino has. */
export function allCommands(games: ReadonlyMap<string, GameUi>): Command[] {
  const forModerators = [
    ...[...games.values()].flatMap((game) => game.moderatorCommands ?? []),
    staffCommand('floor', (t) => t('general.floorDescription'), 'moderator', FLOOR_SUBCOMMANDS),
  ];
  return [
    lobbyCommand,
    ...[...games.values()].flatMap((game) => game.commands),
    tournamentCommand(games),
    ...[leaveCommand, balanceCommand, dailyCommand, alertsCommand, helpCommand(forModerators)],
    ...[giveCommand, shopCommand, breakCommand, lossLimitCommand, myDataCommand],
    ...[leaderboardCommand, statsCommand, historyCommand, verifyCommand, seedCommand],
    ...forModerators,
    staffCommand('casino', (t) => t('general.casinoDescription'), 'admin', [
      ...ADMIN_SUBCOMMANDS,
      lobbySubcommand,
      ...[shopSubcommand, reportSubcommand, seasonSubcommand, importSubcommand, exportSubcommand, apiSubcommand],
    ]),
    rulesCommand(games),
  ];
}
