import type { LobbyView, OpenTable } from '../../casino/lobbies.ts';
import type { Placing } from '../../casino/standings/leaderboard.ts';
import type { TournamentView } from '../../casino/tournaments/interface.ts';
import { type Button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { channel, plain } from '../../discord/markdown.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines, type Optional } from '../../platform/text.ts';
import type { Place } from '../../tables/table.ts';
import { type CommandContext, runButton } from '../command.ts';
import type { GamePresenters } from '../game-presenter.ts';
import { playElsewhere } from '../refusals.ts';
import { nameOrMention } from '../standings/leaderboard.ts';
import { summarySection } from '../tournament/summary.ts';
import { firstFew, rankedLine } from '../wording.ts';

const TABLES_LISTED = 5;
const TOURNAMENTS_LISTED = 3;
/** More would wrap on a phone. */
const GAMES_IN_A_ROW = 3;

export const lobbyButton = (t: Translator): Button => runButton('lobby', t('lobby.buttons.lobby'));

/** Only a lobby that is posted for good shows `richest`. */
export async function lobbyFrame(
  { casino, games, t }: Pick<CommandContext, 'casino' | 'games' | 't'>,
  place: Place,
  richest: Placing[] = [],
): Promise<Frame> {
  const view = await casino.lobbies.view(place);
  const tournaments = tournamentParts(t, await casino.tournaments.list(place.guildId));
  const words = lines(
    t('lobby.heading', { name: plain(view.name) }),
    invitation(t, view),
    ...richestLines(t, richest),
    ...tableLines(t, games, view.tables),
  );
  return { body: [paragraph(words), ...tournaments, ...gameRows(t, games, view.gameIds), walletRow(t)] };
}

export const walletRow = (t: Translator): Row =>
  row(
    runButton('daily', t('lobby.buttons.daily'), { style: 'green' }),
    runButton('shop', t('lobby.buttons.shop')),
    runButton('balance', t('lobby.buttons.balance')),
  );

function invitation(t: Translator, { elsewhere, gameIds }: LobbyView): string {
  if (elsewhere) return playElsewhere(t, elsewhere);
  return t(gameIds.length > 0 ? 'lobby.invitation' : 'lobby.noGames');
}

function richestLines(t: Translator, richest: Placing[]): Optional[] {
  const placings = richest.map((one) => rankedLine(t, one.rank, nameOrMention(t, one), t.number(one.chips)));
  return [placings.length > 0 && t('lobby.richest'), ...placings];
}

function tableLines(t: Translator, games: GamePresenters, tables: OpenTable[]): string[] {
  const listed = tables.flatMap(({ game, stakes, channelId, members }) => {
    const presenter = games.get(game);
    if (!presenter) return [];
    const facts = { game: presenter.tableTitle(stakes, t), channel: channel(channelId), members };
    return `${presenter.emoji} ${t('lobby.table', facts)}`;
  });
  return [t('lobby.tables'), ...(listed.length > 0 ? firstFew(t, listed, TABLES_LISTED) : [t('lobby.noTables')])];
}

/** Those that can still be entered come first. */
function tournamentParts(t: Translator, all: TournamentView[]): Frame['body'] {
  if (all.length === 0) return [];
  const listed = all.toSorted((a, b) => Number(b.isOpen) - Number(a.isOpen)).slice(0, TOURNAMENTS_LISTED);
  const count = all.length - listed.length;
  return [
    paragraph(t('lobby.tournaments')),
    ...listed.map((tournament) => summarySection(t, tournament)),
    ...(count > 0 ? [paragraph(t('lobby.moreTournaments', { count }))] : []),
  ];
}

export function gameRows(t: Translator, games: GamePresenters, gameIds: string[]): Row[] {
  const buttons = [...games]
    .filter(([id]) => gameIds.includes(id))
    .map(([id, { screen, emoji }]) => ({
      ...runButton(id, screen.title(t), { style: 'primary' }),
      emoji: { name: emoji },
    }));
  return Array.from({ length: Math.ceil(buttons.length / GAMES_IN_A_ROW) }, (_, index) =>
    row(...buttons.slice(index * GAMES_IN_A_ROW, (index + 1) * GAMES_IN_A_ROW)),
  );
}
