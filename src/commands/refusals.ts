import type { Barred } from '../casino/live/access.ts';
import type { SharedRefusal } from '../casino/play.ts';
import { type Button, say } from '../discord/components.ts';
import { idsFor } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import { channel, countdown, role } from '../discord/markdown.ts';
import type { RefusalWords, Screen } from '../discord/screen.ts';
import type { Refusal } from '../games/game.ts';
import type { Translator } from '../i18n/translator.ts';
import type { PublicTable } from '../tables/table.ts';

const SHARED: RefusalWords<SharedRefusal | Barred> = {
  badRequest: (_, t) => t('general.unknownControl'),
  wrongTable: (_, t) => t('general.unknownControl'),
  tableFull: (_, t) => t('tables.refused.tableFull'),
  houseLimit: (_, t) => t('tables.refused.houseLimit'),
  notSeated: (_, t) => t('tables.refused.notSeated'),
  inTimeout: (_, t) => t('general.inTimeout'),
  tableClosed: (_, t) => t('tables.refused.tableClosed'),
  stale: (_, t) => t('tables.refused.stale'),
  busy: (_, t) => t('tables.refused.busy'),
  fault: (_, t) => t('tables.closed.fault'),
  channelFull: (_, t) => t('tables.refused.channelFull'),
  noFunds: ({ needed, wallet }, t) => t('tables.refused.noFunds', { needed, wallet }),
  onBreak: ({ until }, t) => t('tables.refused.onBreak', { ends: countdown(until) }),
  frozen: (_, t) => t('tables.refused.frozen'),
  lossLimit: ({ limit, allowance }, t) => t('tables.refused.lossLimit', { limit, allowance }),
  needsRole: ({ roleId }, t) => t('tables.refused.needsRole', { role: role(roleId) }),
  unseen: (_, t) => t('live-link.unseen'),
  roleDeleted: (_, t) => t('tables.refused.roleDeleted'),
  onHold: ({ hold, channelIds }, t) =>
    hold === 'wrongChannel' ? playElsewhere(t, channelIds) : t(`tables.holds.${hold}`),
};

/** `channelIds` are those in `access.channels` that are still there. */
export function playElsewhere(t: Translator, channelIds: readonly string[]): string {
  if (channelIds.length === 0) return t('tables.refused.channelsDeleted');
  return t('tables.refused.wrongChannel', { channels: t.list(channelIds.map(channel), 'or') });
}

/** Says why something was refused. A refusal that nobody has words for has changed nothing, and that is all it says. */
export function explain(t: Translator, refusal: Refusal, screen?: Screen): string {
  const words = new Map<string, (refusal: never, t: Translator) => string>(
    Object.entries({ ...SHARED, ...screen?.refusals }),
  );
  // The words under a code take just the refusals that have that code.
  return words.get(refusal.refused)?.(refusal as never, t) ?? t('tables.refused.unknown');
}

export function refusalFrame(
  t: Translator,
  refusal: Refusal,
  screen: Screen,
  table: PublicTable | null,
  moreButtons: Button[] = [],
): Frame {
  const gameButtons = (table && screen.followUpButtons?.(refusal, idsFor(table, 'reply'), t)) ?? [];
  return say(explain(t, refusal, screen), ...gameButtons, ...moreButtons);
}
