import type { ViewerTable } from '../../casino/play.ts';
import { type Chips, netResult } from '../../games/game.ts';
import type { Farewell } from '../../games/tournament-table.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import type { PublicTable } from '../../tables/table.ts';
import { button, say } from '../components.ts';
import { encodeControl, type MakeId } from '../custom-id.ts';
import type { Frame } from '../frame.ts';
import { channel } from '../markdown.ts';

export function whyClosed(t: Translator, { closeReason, tournamentId }: PublicTable): string {
  const reason = closeReason ?? 'fault';
  if (!tournamentId && reason !== 'tournament') return t(`tables.closed.${reason}`);
  return t(`tournament-table.closed.${reason === 'unreachable' || reason === 'fault' ? reason : 'other'}`);
}

/** The panel of a member who has no seat: how their last round went, why they are gone, and where their chips are. */
export function farewellFrame(table: ViewerTable, id: MakeId, t: Translator, wallet: Chips): Frame {
  if (table.tournamentId) return tournamentFarewell(table, id, t);
  const { result, returned = 0 } = table.departure ?? {};
  const round = `${result?.roundId}`;
  const words = lines(
    result && t('departures.result', { round, ...netResult(result.net) }),
    whyGone(t, table),
    returned > 0 && t('departures.returned', { returned }),
    t('tables.wallet', { wallet }),
  );
  const retelling = encodeControl({ kind: 'do', command: 'history', topic: round, argument: '' });
  const wayBack =
    table.departure?.cause === 'houseLimit'
      ? button(id('another', { argument: table.stakes }), t('tables.buttons.membersTable'), { style: 'primary' })
      : button(id('join'), t('tables.buttons.join'), { style: 'primary' });
  return say(
    words,
    ...(table.status === 'open' ? [wayBack] : []),
    ...(result ? [button(retelling, t('departures.seeRound'))] : []),
  );
}

/** Nobody can join a tournament's table. My seat leads to whichever table the member is at now. */
function tournamentFarewell(table: ViewerTable, id: MakeId, t: Translator): Frame {
  const farewell = table.departure?.farewell;
  const cards = button(id('seat'), t('tables.buttons.mySeat'), { style: 'primary' });
  if (farewell) return say(farewellWords(t, farewell), ...(farewell.why === 'moved' ? [cards] : []));
  if (table.status === 'open') return say(t('tournament-table.spectator'));
  return say(whyClosed(t, table), ...(table.closeReason === 'unreachable' ? [cards] : []));
}

export function farewellWords(t: Translator, farewell: Farewell): string {
  if (farewell.why === 'moved') return t('tournament-table.farewell.moved', { channel: channel(farewell.channelId) });
  if (farewell.why === 'cancelled') {
    const { share } = farewell;
    return lines(
      t('tournament-table.farewell.cancelled'),
      share > 0 && t('tournament-table.farewell.share', { share }),
    );
  }
  const { place, prize } = farewell;
  if (place === 1)
    return lines(t('tournament-table.farewell.won'), prize > 0 && t('tournament-table.farewell.prize', { prize }));
  return lines(
    t('tournament-table.farewell.finished', { place: t('tournament.place', { place }) }),
    prize > 0 ? t('tournament-table.farewell.prizeLater', { prize }) : t('tournament-table.farewell.noPrize'),
  );
}

/** Why a member who did not ask to leave has no seat, and what became of their chips. Null for any other member. */
export function departureWords(t: Translator, { departure }: ViewerTable): string | null {
  if (departure?.farewell) return farewellWords(t, departure.farewell);
  if (!departure || departure.cause === 'left') return null;
  const { cause, result, returned } = departure;
  const words = lines(
    result && t('departures.result', { round: `${result.roundId}`, ...netResult(result.net) }),
    isOwnCause(cause) && t(`departures.causes.${cause}`),
    returned > 0 && t('departures.returned', { returned }),
  );
  return words || null;
}

/** The other causes are the table's reasons for closing. */
const OWN_CAUSES = ['left', 'kick', 'idle', 'timeouts', 'noChips', 'houseLimit'] as const;

const isOwnCause = (cause: unknown): cause is (typeof OWN_CAUSES)[number] => OWN_CAUSES.some((own) => own === cause);

function whyGone(t: Translator, table: ViewerTable): string {
  const cause = table.departure?.cause;
  if (isOwnCause(cause))
    return lines(t(`departures.causes.${cause}`), table.status === 'closed' && whyClosed(t, table));
  return table.closeReason ? whyClosed(t, table) : t('tables.seatGone');
}
