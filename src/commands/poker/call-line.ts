import { countdown } from '../../discord/markdown.ts';
import type { Stage } from '../../discord/screen.ts';
import { isHousePlayer } from '../../games/game.ts';
import { noHouseWords } from '../../games/poker/names.ts';
import { awaitedBuyIns } from '../../games/poker/reading.ts';
import type { HandView, PokerTableView, Turn } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { firstFew } from '../wording.ts';
import { tournamentCall } from './tournament-text.ts';
import { nameAmong, occupantName, sentences } from './wording.ts';

const MOST_NAMED = 2;

/** Says what the table is waiting for. `readerId` is given on a member's own panel, which addresses them as "you". */
export function callLine(view: PokerTableView, stage: Stage, readerId?: string): string | false {
  const { phase, hand, seats, house, clockKey } = view;
  const { t } = stage;
  const delay = tournamentCall(t, view);
  if (delay) return delay;
  const deadline = clockKey ? stage.deadline(clockKey) : undefined;
  const due = deadline ? t('poker.calls.deadline', { countdown: countdown(deadline) }) : '';
  switch (phase.name) {
    case 'waiting': {
      if (phase.on === 'order') return false;
      const buyers = awaitedBuyIns(view).map((seat) => occupantName(t, seat));
      return sentences(
        buyers.length > 0
          ? t('poker.calls.waitingForBuyIn', { names: t.list(firstFew(t, buyers, MOST_NAMED)) })
          : t(`poker.calls.waiting.${phase.on}`),
        phase.on === 'players' && house !== 'welcome' && noHouseWords(t, house, view.config),
      );
    }
    case 'choosing':
      return sentences(
        phase.dealerId === readerId
          ? t('poker.calls.yourDeal')
          : t('poker.calls.theirDeal', { name: nameAmong(t, seats, phase.dealerId) }),
        phase.isWild && t('poker.calls.deucesWild'),
        !isHousePlayer(phase.dealerId) && due,
      );
    case 'playing':
      return hand?.turn ? turnCall(t, hand, hand.turn, due, readerId) : t('poker.calls.dealingOut');
    case 'result':
      // No hand follows at a table that is closing or on hold, and its own notice says so.
      if (stage.table.status === 'closing' || stage.table.hold) return false;
      return deadline ? t('poker.calls.nextHand', { countdown: countdown(deadline) }) : t('poker.calls.nextHandSoon');
  }
}

function turnCall(t: Translator, { players }: HandView, turn: Turn, due: string, readerId: string | undefined): string {
  const whose = turn.playerId === readerId ? 'your' : 'their';
  const name = nameAmong(t, players, turn.playerId);
  if (turn.kind === 'turnOver') return t(`poker.calls.${whose}CardsTurn`, { name });
  if (isHousePlayer(turn.playerId)) return t('poker.calls.thinking', { name });
  const call =
    turn.kind === 'draw'
      ? t(`poker.calls.${whose}Draw`, { name, maxDiscards: turn.maxDiscards })
      : t(`poker.calls.${whose}Turn`, { name, toCall: turn.options.toCall });
  return sentences(call, due);
}
