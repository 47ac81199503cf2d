import { timestamp } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { chips, plural, quoted, walletLine } from '../format.ts';
import { signed } from '../standings/figures.ts';
import { mention } from './staff.ts';

interface Entry {
  at: number;
  reason: string;
  amount: number;
  balance: number;
  actorId: string | null;
  otherId: string | null;
  game: string | null;
  roundId: number | null;
}

interface Round {
  id: number;
  isVoid: boolean;
  staked: number;
  net: number;
  startedAt: number;
  isRefunded: boolean;
  moves: { at: number; what: string; timedOut: boolean }[];
}

const REASONS: Record<string, string> = {
  stake: 'Stake',
  buyIn: 'Buy-in',
  refund: 'Stake taken back',
  payout: 'Payout',
  cashOut: 'Cash-out',
  void: 'Void round',
  starting: 'Starting chips',
  daily: 'Daily chips',
  erasure: 'Data erased',
  grant: 'Grant',
  take: 'Taken',
  dispute: 'Loss refunded',
  importIn: 'Import',
  importOut: 'Import',
  seasonIn: 'New season',
  seasonOut: 'New season',
};

/** The games' other words, such as `hit` and `raise`, read well as they are. */
const MOVES: Record<string, string> = {
  betsPlaced: 'bet',
  betsTakenBack: 'took a bet back',
  betsChanged: 'bets set',
  insuranceDecided: 'insurance decided',
  smallBlind: 'small blind',
  bigBlind: 'big blind',
  bringIn: 'bring-in',
};
const MOST_MOVES = 16;

const outcome = (net: number): string =>
  net === 0 ? 'broke even' : `${net < 0 ? 'lost' : 'won'} ${chips(Math.abs(net))}`;

export const disputeText = {
  whose: 'Which member',
  page: (page: number): string => `-# Page ${page}, newest first`,
};

export const ledgerText = {
  description: "Page through what went into and out of a member's wallet",
  heading: (memberId: string): string => `## Ledger of ${mention(memberId)}`,
  empty: 'There are no entries.',
  entry({ at, reason, amount, balance, actorId, otherId, game, roundId }: Entry, memberId: string): string {
    const what = otherId ? `Gift ${amount < 0 ? 'to' : 'from'} ${mention(otherId)}` : (REASONS[reason] ?? reason);
    // At a table the actor may be any player whose move ended the round.
    const by =
      actorId && actorId !== memberId && !otherId && (!game || reason === 'dispute') ? ` by ${mention(actorId)}` : '';
    return lines(
      `**${signed(amount)}** ${what}${by}${game ? ` · ${game}, round ${roundId}` : ''}`,
      `-# ${timestamp(at, 'f')} · wallet ${chips(balance)}`,
    );
  },
};

export const roundsText = {
  description: "List a member's rounds, with the time of each move and time-out",
  heading: (memberId: string): string => `## Rounds of ${mention(memberId)}`,
  empty: 'There are no finished rounds on record.',
  round({ id, isVoid, staked, net, startedAt, isRefunded, moves }: Round, title: string): string {
    const timeOuts = moves.filter(({ timedOut }) => timedOut).length;
    const facts = [
      isVoid ? 'Void, stakes returned' : `Staked ${chips(staked)}, ${outcome(net)}`,
      timeOuts > 0 && plural(timeOuts, 'time-out'),
      isRefunded && 'refunded',
    ];
    return lines(
      `### Round ${id} · ${title}`,
      `-# Began ${timestamp(startedAt, 'f')}`,
      facts.filter(Boolean).join(' · '),
      // A dispute is nearly always about how a round ended.
      moves.length > MOST_MOVES && `- ${plural(moves.length - MOST_MOVES, 'earlier move')}`,
      ...moves
        .slice(-MOST_MOVES)
        .map(
          ({ at, what, timedOut }) =>
            `- ${timestamp(at, 'T')} ${MOVES[what] ?? what}${timedOut ? ' · **timed out**' : ''}`,
        ),
    );
  },
};

export const refundText = {
  description: 'Return what a member lost in one round',
  round: "The round's number, from the table or /floor rounds",
  reason: 'Why, for the record',
  badRound: (typed: string): string =>
    `${quoted(typed)} is not a round's number, such as \`1234\`. \`/floor rounds\` lists a member's rounds.`,
  noReason: 'Give a reason in a few words. It is kept in the staff record.',
  oneself: (): string => 'You cannot refund your own loss. Ask another moderator.',
  noRound: (id: number): string =>
    `This server has no round ${id} on record. Rounds are kept for \`history.days\`; \`/floor rounds\` lists a member's.`,
  stillPlaying: (id: number): string => `Round ${id} is still being played. Try again when it has been paid.`,
  notInRound: (id: number, memberId: string): string =>
    `${mention(memberId)} did not play in round ${id}. \`/floor rounds\` lists their rounds.`,
  noLoss: (id: number, memberId: string, net: number): string =>
    `${mention(memberId)} ${outcome(net)} in round ${id}, so there is no loss to return.`,
  refundedAlready: (id: number, memberId: string): string =>
    `What ${mention(memberId)} lost in round ${id} has been returned already.`,
  refunded: (id: number, memberId: string, amount: number, wallet: number): string =>
    lines(`Returned the ${chips(amount)} that ${mention(memberId)} lost in round ${id}.`, walletLine(wallet)),
};
