import { tokenNameOf } from '../../casino/api/tokens.ts';
import type { Moderator } from '../../casino/caller.ts';
import { LEFT } from '../../casino/history/imposed.ts';
import { type DisputeTools, LONGEST_REASON, type PageRequest, type PageResult } from '../../casino/staff/disputes.ts';
import type { LedgerLine, PlayedRound, TimedMove } from '../../casino/staff/member-lists.ts';
import { paragraph, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { answer, type Pressed, type Slash, subjectOf, tell } from '../../discord/interaction.ts';
import { bold, excerpt, plain, timestamp } from '../../discord/markdown.ts';
import { gameTitle } from '../../discord/screen.ts';
import { isRefusal, netResult } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines, shortened } from '../../platform/text.ts';
import { type CommandContext, memberOption, subcommand, textOption } from '../command.ts';
import { stackResult } from '../fairness/round-option.ts';
import { pageButtons } from '../paging.ts';
import type { StaffContext, Subcommand } from '../staff-command.ts';
import { mention } from '../wording.ts';
import { type Report, reporting } from './announce.ts';

/** One of a member's lists, which is read a page at a time. */
interface MemberList<Item> {
  name: 'ledger' | 'rounds';
  pageSize: number;
  read(disputes: DisputeTools, who: Moderator, request: PageRequest): Promise<PageResult<Item>>;
  describe(item: Item, context: CommandContext, memberId: string): string;
}

/** A page button's argument is the member's id, the list's anchor and the page. */
const PAGE_ARGUMENT = /^(\d{1,20})\.(\d{1,15})\.(\d{1,6})$/;
const MOST_MOVES = 16;
/** Escaping can double a note, and a page of ten must still fit in one message. */
const LONGEST_NOTE = 100;

/** This gives the label of each reason for which a wallet changes. A gift's label names the other member instead. */
const REASON_LABELS = {
  stake: 'stake',
  buyIn: 'buyIn',
  refund: 'refund',
  payout: 'payout',
  cashOut: 'cashOut',
  fee: 'fee',
  feeRefund: 'feeRefund',
  prize: 'prize',
  void: 'void',
  starting: 'starting',
  daily: 'daily',
  streak: 'streak',
  roleIncome: 'roleIncome',
  topUp: 'topUp',
  purchase: 'purchase',
  purchaseRefund: 'purchaseRefund',
  overflow: 'overflow',
  erasure: 'erasure',
  grant: 'grant',
  take: 'take',
  dispute: 'dispute',
  importIn: 'import',
  importOut: 'import',
  seasonIn: 'season',
  seasonOut: 'season',
} as const;

export const ledger = listSubcommand({
  name: 'ledger',
  pageSize: 10,
  read: (disputes, who, request) => disputes.ledger(who, request),
  describe: describeLedgerLine,
});

export const rounds = listSubcommand({
  name: 'rounds',
  pageSize: 3,
  read: (disputes, who, request) => disputes.rounds(who, request),
  describe: describeRound,
});

export const refund: Subcommand<'moderator'> = {
  define: (t) =>
    subcommand(
      'refund',
      t('staff.refund.description'),
      textOption('round', t('staff.refund.round')),
      memberOption(t('staff.disputes.member')),
      textOption('reason', t('staff.refund.reason'), { longest: LONGEST_REASON }),
    ),
  run: reporting(refundLoss),
};

function listSubcommand<Item>({ name, pageSize, read, describe }: MemberList<Item>): Subcommand<'moderator'> {
  async function show(
    interaction: Slash | Pressed,
    context: StaffContext<'moderator'>,
    { memberId, page, anchor }: Omit<PageRequest, 'size'>,
  ): Promise<void> {
    const { api, casino, staff, t } = context;
    const result = await read(casino.staff.disputes, staff, { memberId, page, anchor, size: pageSize });
    if (isRefusal(result)) return tell(api, interaction, say(t('general.unknownControl')));
    const words = lines(
      t(`staff.${name}.heading`, { member: mention(t, memberId) }),
      lines(...result.items.map((item) => describe(item, context, memberId))) || t(`staff.${name}.empty`),
    );
    if (page === 0 && !result.hasNext) return answer(api, interaction, say(words));

    const idOf = (to: number): string =>
      encodeControl({ kind: 'do', command: 'floor', topic: name, argument: [memberId, result.anchor, to].join('.') });
    const text = paragraph(lines(words, t('staff.disputes.page', { page: page + 1 })));
    return answer(api, interaction, { body: [text, pageButtons(t, idOf, page, result.hasNext)] });
  }

  return {
    define: (t) => subcommand(name, t(`staff.${name}.description`), memberOption(t('staff.disputes.member'))),
    run: (interaction, context) => show(interaction, context, { memberId: subjectOf(interaction).id, page: 0 }),
    press({ argument }, interaction, context) {
      const [, memberId, anchor, page] = PAGE_ARGUMENT.exec(argument) ?? [];
      if (!memberId) return tell(context.api, interaction, say(context.t('general.unknownControl')));
      return show(interaction, context, { memberId, anchor: Number(anchor), page: Number(page) });
    },
  };
}

function describeLedgerLine(line: LedgerLine, { screens, t }: CommandContext, memberId: string): string {
  const { at, amount, balance, game, roundId, note } = line;
  const round =
    game &&
    roundId !== null &&
    t('staff.ledger.round', { gameId: game, gameTitle: gameTitle(screens, game, t), round: `${roundId}` });
  return lines(
    dotted(`${bold(t.signed(amount))} ${describeReason(t, line, memberId)}`, round),
    note !== null && t('api.ledger.reason', { reason: plain(shortened(note, LONGEST_NOTE)) }),
    `-# ${dotted(timestamp(at, 'f'), t('staff.ledger.balance', { wallet: balance }))}`,
  );
}

function describeReason(t: Translator, line: LedgerLine, memberId: string): string {
  const { reason, amount, actorId, otherId, game } = line;
  if (otherId) return t(amount < 0 ? 'staff.ledger.giftTo' : 'staff.ledger.giftFrom', { member: mention(t, otherId) });
  const tokenName = actorId && tokenNameOf(actorId);
  if (tokenName) return t('api.ledger.entry', { name: plain(tokenName) });
  // A reason that a newer version has stored is shown as its code.
  const known = new Map(Object.entries(REASON_LABELS)).get(reason);
  const label = known ? t(`staff.ledger.reasons.${known}`) : reason;
  // The actor of an entry at a table is whoever made the move that ended the round, so only a refund names its actor.
  if (!actorId || actorId === memberId || (game && reason !== 'dispute')) return label;
  return t('staff.ledger.reasonWithActor', { reason: known ?? reason, label, actor: mention(t, actorId) });
}

function describeRound(round: PlayedRound, { games, screens, t }: CommandContext): string {
  const { id, game, voidReason, staked, net, startedAt, isRefunded, moves } = round;
  const timeOuts = moves.filter(({ timedOut }) => timedOut).length;
  const result = stackResult(t, round) ?? t('staff.rounds.result', { staked, ...netResult(net) });
  function describeMove({ at, move, timedOut, imposed }: TimedMove): string {
    const name = games.get(game)?.moveName(move, t) ?? move;
    if (!imposed) return `- ${dotted(`${timestamp(at, 'T')} ${name}`, timedOut && t('staff.rounds.timedOut'))}`;
    const { cause, returned } = imposed;
    const done =
      returned > 0
        ? t('history.floor.returned', { returned })
        : move !== LEFT && t('history.floor.moved', { move: name });
    return `- ${dotted(`${timestamp(at, 'T')} ${bold(t(`history.floor.causes.${cause}`))}`, done)}`;
  }
  return lines(
    `### ${dotted(t('tables.round', { round: `${id}` }), gameTitle(screens, game, t))}`,
    t('staff.rounds.began', { time: timestamp(startedAt, 'f') }),
    dotted(
      voidReason ? t('staff.rounds.void') : result,
      voidReason && t(`history.floor.causes.${voidReason}`),
      timeOuts > 0 && t('staff.rounds.timeOuts', { count: timeOuts }),
      isRefunded && t('staff.rounds.refunded'),
    ),
    // The last moves are the ones shown, because a dispute is nearly always about how a round ended.
    moves.length > MOST_MOVES && `- ${t('staff.rounds.earlierMoves', { count: moves.length - MOST_MOVES })}`,
    ...moves.slice(-MOST_MOVES).map(describeMove),
  );
}

async function refundLoss(interaction: Slash, { casino, staff, t }: StaffContext<'moderator'>): Promise<Report> {
  const typed = interaction.options.getString('round', true);
  const [, digits] = /^(?:round)?\s*#?(\d{1,15})$/i.exec(typed.trim()) ?? [];
  if (!digits) return t('staff.refund.refused.badRound', { typed: excerpt(typed) });

  const [roundId, memberId] = [Number(digits), subjectOf(interaction).id];
  const reason = interaction.options.getString('reason', true);
  const result = await casino.staff.disputes.refund(staff, { roundId, memberId, reason });
  const about = { round: `${roundId}`, member: mention(t, memberId) };
  if (isRefusal(result)) {
    return result.refused === 'noLoss'
      ? t('staff.refund.refused.noLoss', { ...about, ...netResult(result.net) })
      : t(`staff.refund.refused.${result.refused}`, about);
  }
  const words = lines(
    t('staff.refund.done', { ...about, amount: result.after - result.before }),
    t('tables.wallet', { wallet: result.after }),
  );
  return { words, record: result };
}
