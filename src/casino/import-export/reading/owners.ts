import { idsInKey, readId } from './cells.ts';
import type { OwnerColumns } from './columns.ts';
import { isProblem, type Problem } from './problems.ts';
import { type Cell, isFilled, placeOf, type Row, textOf } from './table.ts';

/** A row, with whom it is about. */
export interface OwnedRow extends Row {
  /** It has not been checked, because a bad id in another server's row does no harm. */
  id: Cell;
  serverId: string | undefined;
}

export interface ServerRows {
  rows: OwnedRow[];
  /** The file's one server, if none was asked for. */
  assumedServerId: string | undefined;
  /** How many rows were left out as another server's. */
  otherServerRows: number;
}

/** Keeps the rows of one server. Without `guildId`, the file must not be about several. */
export function rowsOfServer(all: Row[], columns: OwnerColumns, guildId: string | undefined): ServerRows | Problem[] {
  const problems: Problem[] = [];
  const owned: OwnedRow[] = [];
  for (const row of all) {
    const owner = ownerOf(row, columns, guildId);
    if (isProblem(owner)) problems.push({ ...owner, ...placeOf(row) });
    else
      owned.push({
        row: row.row,
        key: row.key,
        keyIds: row.keyIds,
        cells: row.cells,
        id: owner.id,
        serverId: owner.serverId,
      });
  }
  if (problems.length > 0) return problems;

  const servers = new Set(owned.flatMap(({ serverId }) => serverId ?? []));
  const [first] = servers;
  if (first === undefined) return { rows: owned, assumedServerId: undefined, otherServerRows: 0 };
  // Some bots keep a server's own funds under its id, beside its members'.
  const members = owned.filter(({ id, serverId }) => serverId !== undefined || !servers.has(textOf(id)));
  const unplaced = members.filter(({ serverId }) => serverId === undefined);
  if (unplaced.length > 0) return unplaced.map((row) => ({ cause: 'noServer', ...placeOf(row) }));
  if (guildId === undefined && servers.size > 1) return [{ cause: 'severalServers', servers: [...servers] }];
  const serverId = guildId ?? first;
  if (!servers.has(serverId)) return [{ cause: 'otherServers', value: serverId, servers: [...servers] }];
  const rows = members.filter((row) => row.serverId === serverId);
  return {
    rows,
    assumedServerId: guildId === undefined ? first : undefined,
    otherServerRows: members.length - rows.length,
  };
}

function ownerOf(
  { cells, keyIds }: Row,
  { ids, joinedIds, server }: OwnerColumns,
  guildId: string | undefined,
): Pick<OwnedRow, 'id' | 'serverId'> | Problem {
  const idCell = ids.map((at) => cells[at]).find((cell) => cell !== undefined);
  const serverCell = server === undefined ? undefined : cells[server];
  const stated = isFilled(serverCell) ? readId(serverCell) : undefined;
  if (isProblem(stated)) return stated;

  const inKeys = new Set([...keyIds, ...joinedIds.flatMap((at) => idsInKey(textOf(cells[at])))]);
  const memberId = inKeys.size > 0 && idCell !== undefined ? readId(idCell) : undefined;
  const unclaimed = [...inKeys].filter((id) => id !== stated && id !== memberId);
  const wanted = Number(stated === undefined) + Number(idCell === undefined);
  if (unclaimed.length > wanted) return { cause: 'tooManyIds' };
  // Most bots put the server's id first, but some the member's.
  const hasServerKey = stated === undefined && unclaimed.length === wanted;
  const serverId = hasServerKey ? (unclaimed.find((id) => id === guildId) ?? unclaimed[0]) : stated;
  return { id: idCell ?? unclaimed.find((id) => id !== serverId) ?? '', serverId };
}
