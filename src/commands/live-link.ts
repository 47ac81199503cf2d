import { ButtonStyle, ComponentType } from 'discord.js';
import { LINK_LASTS_MS } from '../casino/live/passes.ts';
import type { TableRef } from '../casino/play.ts';
import { type Button, button, paragraph, type Row, say } from '../discord/components.ts';
import { type Pressed, tell } from '../discord/interaction.ts';
import { countdown, smallPrint } from '../discord/markdown.ts';
import type { Stage } from '../discord/screen.ts';
import { isRefusal } from '../games/game.ts';
import { lines } from '../platform/text.ts';
import type { CommandContext } from './command.ts';
import { explain } from './refusals.ts';
import { textWidth } from './wording.ts';

/** The shared verb that asks for a link to the table's live page. */
export const LIVE = 'live';

/** False, which a row leaves out, unless the operator serves the page. */
export const liveButton = ({ id, t, hasLive }: Pick<Stage, 'id' | 't' | 'hasLive'>): Button | false =>
  hasLive === true && button(id(LIVE), t('live-link.button'));

/** A phone's row of buttons, a button's least width and its padding and gap, in letters. */
const [ROW, NARROWEST, AROUND] = [45.3, 4.25, 4];

/** Whether Live fits at the end of these buttons on a phone. English labels leave room for it, but others may not. */
export function hasRoomForLive({ t }: Pick<Stage, 't'>, buttons: Row['components']): boolean {
  const labels = [...buttons.map((one) => ('label' in one ? (one.label ?? '') : '')), t('live-link.button')];
  return labels.reduce((sum, label) => sum + Math.max(NARROWEST, textWidth(label)) + AROUND, 0) <= ROW;
}

/** The rows, with Live at the end of one of them. */
export function withLive(stage: Stage, rows: Row[], at: number): Row[] {
  const live = liveButton(stage);
  return rows.map((row, index) => (live && index === at ? { ...row, components: [...row.components, live] } : row));
}

/** Answers privately. The secret is in the fragment, which a browser sends to no server, so no proxy can log it. */
export async function sendLiveLink(interaction: Pressed, at: TableRef, context: CommandContext): Promise<void> {
  const { api, casino, caller, liveUrl, time, t } = context;
  if (!liveUrl) return tell(api, interaction, say(t('live-link.off')));
  const expiresAt = time.now() + LINK_LASTS_MS;
  const link = await casino.live.issueLink(caller, at, interaction.locale);
  if (isRefusal(link)) return tell(api, interaction, say(explain(t, link)));

  const url = `${liveUrl}#${link.secret}`;
  const open: Row = {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.Button, style: ButtonStyle.Link, label: t('live-link.open'), url }],
  };
  const words = lines(t('live-link.about'), smallPrint(t('live-link.once', { countdown: countdown(expiresAt) })));
  return tell(api, interaction, { body: [paragraph(words), open] });
}
