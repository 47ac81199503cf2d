import { countdown } from '../../discord/markdown.ts';
import { isDecided } from '../../games/poker/reading.ts';
import type { PokerTableView, TournamentView } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';

// These words are for a tournament's table, where the blinds rise and the tournament says when to deal.

export function blindsLine(t: Translator, { blinds, next: coming, isLevelDue }: TournamentView): string {
  const amounts = { now: t('tournament-table.blinds', blinds), next: t('tournament-table.blinds', coming.blinds) };
  if (isLevelDue) return t('tournament-table.next.due', amounts);
  if (coming.at === null) return t('tournament-table.next.stopped', amounts);
  return t('tournament-table.next.timed', { ...amounts, countdown: countdown(coming.at) });
}

/** Says why no hand follows at once. It is false while the table plays as any other does. */
export function tournamentCall(t: Translator, view: PokerTableView): string | false {
  const { tournament, phase } = view;
  if (!tournament || phase.name === 'playing') return false;
  if (isDecided(view)) return t('tournament-table.lastHand');
  const { delay, isBetweenHands } = tournament;
  const isHeldUp = isBetweenHands || delay === 'pause';
  return isHeldUp && t(`tournament-table.waiting.${delay ?? 'order'}`);
}
