import { ComponentType } from 'discord.js';
import type { Chips } from '../../games/game.ts';
import type { Table } from '../../tables/table.ts';
import { commitmentLines } from '../../text/fairness/commitments.ts';
import { lines, walletLine } from '../../text/format.ts';
import { tableText } from '../../text/tables.ts';
import { type Button, button, paragraph, row, say } from '../components.ts';
import { idsFor } from '../custom-id.ts';
import type { Frame } from '../frame.ts';
import { type PainterNeeds, stageFor } from './needs.ts';

/** Why a press did nothing, and any buttons that go with that. */
export interface Notice {
  words: string;
  buttons: Button[];
}

export interface PanelLook {
  memberId: string;
  wallet: Chips;
  layout: string;
  notice: Notice | undefined;
  isExpiring: boolean;
}

export function tableFrame(needs: PainterNeeds, table: Table): Frame {
  const screen = needs.screens.get(table.game);
  if (!screen || table.status === 'closed') {
    const title = tableText.title(table.name, screen?.title ?? table.game);
    return say(lines(`### ${title}`, tableText.closed[table.closeReason ?? 'fault']));
  }
  const frame = screen.tableFrame(table.view, stageFor(needs, table, idsFor(table, 'table')));
  const footnotes = lines(table.hold && `**${tableText.holds[table.hold]}**`, commitmentLines(table.commitments));
  return footnotes ? { ...frame, body: [...frame.body, paragraph(footnotes)] } : frame;
}

export function panelFrame(needs: PainterNeeds, table: Table, look: PanelLook): Frame {
  const frame = seatFrame(needs, table, look);
  if (!look.notice) return frame;
  // Just above the buttons, where the member is looking: on a phone the top of a panel is off the screen.
  const firstButtons = frame.body.findIndex(
    (part) => part.type === ComponentType.ActionRow && part.components[0]?.type === ComponentType.Button,
  );
  const at = firstButtons < 0 ? frame.body.length : firstButtons;
  const { words, buttons } = look.notice;
  const notice = paragraph(`> ${words}`);
  if (buttons.length === 0) return { ...frame, body: frame.body.toSpliced(at, 0, notice) };
  // A question takes the controls' place, or the button that asked it would sit beside the one that answers.
  const back = button(idsFor(table, 'panel', look.layout)('seat'), tableText.back);
  const texts = frame.body.filter((part) => part.type !== ComponentType.ActionRow);
  return { ...frame, body: [...texts, notice, row(...buttons, back)] };
}

function seatFrame(needs: PainterNeeds, table: Table, { memberId, wallet, layout, isExpiring }: PanelLook): Frame {
  const id = idsFor(table, 'panel', layout);
  const screen = needs.screens.get(table.game);
  if (!screen || !table.seatViews.has(memberId)) {
    const why = table.status === 'closed' ? tableText.closed[table.closeReason ?? 'fault'] : tableText.seatGone;
    const rejoin = table.status === 'open' ? [button(id('join'), tableText.join, { style: 'primary' })] : [];
    return say(lines(why, walletLine(wallet)), ...rejoin);
  }
  if (isExpiring) return say(tableText.panelExpiring, button(id('seat'), tableText.refresh, { style: 'primary' }));
  return screen.panelFrame(table.seatViews.get(memberId), { ...stageFor(needs, table, id), wallet, layout });
}
