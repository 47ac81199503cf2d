import { refundLoss } from '../../casino/staff/refund.ts';
import { roundsOf } from '../../casino/staff/rounds.ts';
import { statementOf } from '../../casino/staff/statement.ts';
import type { Slash } from '../../discord/interaction.ts';
import { subjectOf } from '../../discord/interaction.ts';
import { gameTitle } from '../../discord/screen.ts';
import { isRefusal } from '../../games/game.ts';
import { printable } from '../../platform/text.ts';
import { disputeText, ledgerText, refundText, roundsText } from '../../text/staff/disputes.ts';
import type { CommandContext } from '../command.ts';
import { memberOption, subcommand, textOption } from '../command.ts';
import type { Subcommand } from '../staff-command.ts';
import { deedOf, type Report, reporting } from './announce.ts';
import { listSubcommand } from './pages.ts';

export const ledger = listSubcommand({
  name: 'ledger',
  perPage: 10,
  text: ledgerText,
  read: ({ db }, owner, stretch) => statementOf(db, owner, stretch),
  anchorOf: ({ id }) => id,
  describe: (line, _services, memberId) => ledgerText.entry(line, memberId),
});

export const rounds = listSubcommand({
  name: 'rounds',
  perPage: 3,
  text: roundsText,
  read: ({ db, casino }, owner, stretch) => roundsOf(db, casino.games, owner, stretch),
  anchorOf: ({ endedAt }) => endedAt,
  describe: (round, { screens, games, t }) =>
    roundsText.round(
      {
        ...round,
        moves: round.moves.map((move) => ({
          ...move,
          what: games.get(round.game)?.moveName(move.what, t) ?? move.what,
        })),
      },
      gameTitle(screens, round.game, t),
    ),
});

export const refund: Subcommand = {
  define: () =>
    subcommand(
      'refund',
      refundText.description,
      textOption('round', refundText.round),
      memberOption(disputeText.whose),
      textOption('reason', refundText.reason, { longest: 300 }),
    ),
  run: reporting(returnLoss),
};

async function returnLoss(interaction: Slash, context: CommandContext): Promise<Report> {
  const typed = interaction.options.getString('round', true);
  const [, digits] = /^(?:round)?\s*#?(\d{1,15})$/i.exec(typed.trim()) ?? [];
  if (!digits) return refundText.badRound(typed);
  const note = printable(interaction.options.getString('reason', true));
  if (!note) return refundText.noReason;

  const [roundId, memberId] = [Number(digits), subjectOf(interaction).id];
  const result = await refundLoss(context.db, deedOf(interaction, context), { roundId, memberId, note });
  if (isRefusal(result)) {
    return result.refused === 'noLoss'
      ? refundText.noLoss(roundId, memberId, result.net)
      : refundText[result.refused](roundId, memberId);
  }
  context.panels.walletChanged(interaction.guildId, memberId);
  return { words: refundText.refunded(roundId, memberId, result.after - result.before, result.after), record: result };
}
