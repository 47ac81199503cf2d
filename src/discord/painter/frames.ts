import { ComponentType } from 'discord.js';
import type { WaysToGetChips } from '../../casino/free-chips.ts';
import type { ViewerTable } from '../../casino/play.ts';
import type { Chips } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { SECOND_MS } from '../../platform/time.ts';
import type { PublicTable } from '../../tables/table.ts';
import { chipsOffer, panelOfferIds } from '../chips-offer.ts';
import { type Button, button, paragraph, row, say } from '../components.ts';
import { idsFor, type MakeId } from '../custom-id.ts';
import type { Frame } from '../frame.ts';
import { bold, plain } from '../markdown.ts';
import { gameTitle, type Stage } from '../screen.ts';
import { translatorOf } from '../voice.ts';
import { farewellFrame, whyClosed } from './farewell.ts';
import type { PainterNeeds } from './needs.ts';

/** This many fit one small line on a phone. */
const COMMITMENT_DIGITS = 32;

/** Why a press did nothing, and any buttons that go with that. */
export interface Notice {
  words: string;
  buttons: Button[];
}

export interface PanelLook {
  t: Translator;
  wallet: Chips;
  layout: string;
  notice: Notice | undefined;
  isExpiring: boolean;
  justDid?: string;
  /** It is given if the screen says that the member lacks funds. */
  ways?: WaysToGetChips;
  /** Hears the key of each clock whose deadline the screen asks for. */
  onClock?(key: string): void;
}

export const tableHeading = ({ name }: PublicTable, game: string): string => `### ${plain(name)} · ${game}`;

/** Builds one table's frames. The last one is given again while the table and the deadlines on show are the same. */
export function tableFrames(needs: PainterNeeds): (table: PublicTable) => Frame {
  let last: { table: PublicTable; deadlines: string; frame: Frame } | undefined;
  return (table) => {
    // A countdown is sent in whole seconds.
    const deadlines = table.clocks
      .map((clock) => Math.floor(needs.casino.play.clocks.deadline(table.id, clock) / SECOND_MS))
      .join();
    if (last?.table !== table || last.deadlines !== deadlines)
      last = { table, deadlines, frame: tableFrame(needs, table) };
    return last.frame;
  };
}

export function tableFrame(needs: PainterNeeds, table: PublicTable): Frame {
  const t = translatorOf(needs.catalogue, table);
  const screen = needs.screens.get(table.game);
  if (!screen || table.status === 'closed') {
    return say(lines(tableHeading(table, gameTitle(needs.screens, table.game, t)), whyClosed(t, table)));
  }
  const frame = screen.tableFrame(table.view, stageFor(needs, table, idsFor(table, 'table'), t));
  const footnotes = lines(
    table.hold && bold(t(`tables.holds.${table.hold}`)),
    ...commitmentLines(t, table.commitments),
  );
  return footnotes ? aboveControls(frame, footnotes) : frame;
}

/** Text goes above the controls, so that it does not move them as it comes and goes. */
function aboveControls(frame: Frame, words: string): Frame {
  const lastText = frame.body.findLastIndex((part) => part.type !== ComponentType.ActionRow);
  return { ...frame, body: frame.body.toSpliced(lastText + 1, 0, paragraph(words)) };
}

/** The present round's commitment, then the next's. `/verify` gives them whole. */
export function commitmentLines(t: Translator, commitments: PublicTable['commitments']): string[] {
  return commitments.map(
    ({ roundId: round, commitment }) =>
      `-# ${t('tables.commitment', { round, commitment: commitment.slice(0, COMMITMENT_DIGITS) })}`,
  );
}

export function panelFrame(needs: PainterNeeds, table: ViewerTable, look: PanelLook): Frame {
  const frame = seatFrame(needs, table, look);
  if (!look.notice) return frame;
  // The notice goes just above the buttons, because on a phone the top of a panel is off the screen.
  const firstButtons = frame.body.findIndex(
    (part) => part.type === ComponentType.ActionRow && part.components[0]?.type === ComponentType.Button,
  );
  const at = firstButtons < 0 ? frame.body.length : firstButtons;
  const { words, buttons } = look.notice;
  const notice = paragraph(`> ${words}`);
  if (buttons.length === 0) return { ...frame, body: frame.body.toSpliced(at, 0, notice) };
  // A question takes the controls' place, or the button that asked it would sit beside the one that answers.
  const back = button(idsFor(table, 'panel', look.layout)('seat'), look.t('tables.buttons.back'));
  const texts = frame.body.filter((part) => part.type !== ComponentType.ActionRow);
  return { ...frame, body: [...texts, notice, row(...buttons, back)] };
}

function seatFrame(needs: PainterNeeds, table: ViewerTable, look: PanelLook): Frame {
  const { t, wallet, layout, isExpiring, onClock, justDid } = look;
  const id = idsFor(table, 'panel', layout);
  const screen = needs.screens.get(table.game);
  if (!screen || table.seatView === undefined) return farewellFrame(table, id, t, wallet);
  if (isExpiring)
    return say(t('tables.panelExpiring'), button(id('seat'), t('tables.buttons.refresh'), { style: 'primary' }));
  const frame = screen.panelFrame(table.seatView, {
    wallet,
    layout,
    justDid,
    ...stageFor(needs, table, id, t, onClock),
  });
  if (!look.ways) return frame;
  const { buttons, outlook } = chipsOffer(t, look.ways, panelOfferIds(id));
  if (buttons.length > 0) return { ...frame, body: [...frame.body, row(...buttons)] };
  return outlook && !look.notice ? aboveControls(frame, outlook) : frame;
}

function stageFor(
  { casino, liveUrl }: PainterNeeds,
  table: PublicTable,
  id: MakeId,
  t: Translator,
  onClock?: (key: string) => void,
): Stage {
  return {
    table,
    t,
    id,
    hasLive: liveUrl !== undefined,
    deadline(clockKey) {
      onClock?.(clockKey);
      const clock = table.clocks.find(({ key }) => key === clockKey);
      return clock && casino.play.clocks.deadline(table.id, clock);
    },
  };
}
