import { MINUTE_MS } from '../../platform/time.ts';
import { storedPanels } from '../../tables/messages.ts';
import type { Table } from '../../tables/table.ts';
import type { InteractionToken, PainterNeeds } from './needs.ts';
import { createPanel, type Panel, type PanelChanges, type PanelToken } from './panel.ts';

/** Renewed well before its token ends, a panel in use never has to time out. */
const RENEW_AFTER_MS = 10 * MINUTE_MS;

/** At most one live panel for each member at each table. */
export interface Panels {
  /** Makes the message that `reach` leads to the member's panel, and deletes any other. */
  show(table: Table, memberId: string, reach: PanelToken, changes?: PanelChanges): void;
  /** After a press on the table's message: sends a new panel only if the member has none, or an ageing one. */
  ensure(table: Table, memberId: string, reach: InteractionToken): void;
  tableChanged(table: Table): void;
  walletChanged(guildId: string, memberId: string): void;
  resume(table: Table): Promise<void>;
  stop(): Promise<void>;
}

export function createPanels(needs: PainterNeeds): Panels {
  const byTable = new Map<string, { guildId: string; members: Map<string, Panel> }>();
  let isStopped = false;

  const find = (tableId: string, memberId: string): Panel | undefined => byTable.get(tableId)?.members.get(memberId);

  function add(table: Table, memberId: string, reach: PanelToken): Panel {
    const entry = byTable.get(table.id) ?? { guildId: table.guildId, members: new Map<string, Panel>() };
    const panel: Panel = createPanel(needs, table, memberId, reach, () => {
      if (find(table.id, memberId) !== panel) return;
      entry.members.delete(memberId);
      if (entry.members.size === 0) byTable.delete(table.id);
    });
    entry.members.set(memberId, panel);
    byTable.set(table.id, entry);
    return panel;
  }

  function show(table: Table, memberId: string, reach: PanelToken, changes: PanelChanges = {}): void {
    if (isStopped) return;
    const old = find(table.id, memberId);
    const isSameMessage = reach.messageId !== null && old?.reach().messageId === reach.messageId;
    if (old && isSameMessage) old.show(table, reach, changes);
    else if (old?.reach().token !== reach.token) {
      add(table, memberId, reach).show(table, reach, changes);
      void old?.remove();
    }
  }

  return {
    show,
    ensure(table, memberId, reach) {
      const old = find(table.id, memberId);
      if (old && needs.time.now() - old.reach().issuedAt < RENEW_AFTER_MS) return;
      show(table, memberId, { ...reach, isOriginal: false, messageId: null });
    },
    tableChanged(table) {
      for (const panel of byTable.get(table.id)?.members.values() ?? []) panel.tableChanged(table);
    },
    walletChanged(guildId, memberId) {
      for (const entry of byTable.values()) if (entry.guildId === guildId) entry.members.get(memberId)?.walletChanged();
    },
    async resume(table) {
      for (const { memberId, token, issuedAt, isOriginal, messageId, layout } of await storedPanels(
        needs.db,
        table.id,
      )) {
        if (issuedAt.getTime() <= (find(table.id, memberId)?.reach().issuedAt ?? 0)) continue;
        show(table, memberId, { token, issuedAt: issuedAt.getTime(), isOriginal, messageId }, { layout });
      }
    },
    async stop() {
      isStopped = true;
      await Promise.all(
        [...byTable.values()].flatMap(({ members }) => [...members.values()].map((panel) => panel.stop())),
      );
    },
  };
}
