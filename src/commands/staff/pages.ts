import type { Stretch } from '../../casino/staff/statement.ts';
import { paragraph, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, subjectOf, tell } from '../../discord/interaction.ts';
import type { Owner } from '../../economy/wallets.ts';
import { lines } from '../../platform/text.ts';
import { generalText } from '../../text/commands.ts';
import { disputeText } from '../../text/staff/disputes.ts';
import type { CommandContext } from '../command.ts';
import { memberOption, subcommand } from '../command.ts';
import { pageButtons } from '../paging.ts';
import type { Subcommand } from '../staff-command.ts';

/** One of a member's lists, which may be too long to read whole. */
export interface MemberList<Item> {
  name: string;
  perPage: number;
  text: { description: string; heading(memberId: string): string; empty: string };
  read(context: CommandContext, owner: Owner, stretch: Stretch): Promise<Item[]>;
  /** The anchor that holds a list still, given its newest item. */
  anchorOf(newest: Item): number;
  describe(item: Item, context: CommandContext, memberId: string): string;
}

const BOOKMARK = /^(\d{1,20})\.(\d{1,15})\.(\d{1,6})$/;
/** Past any entry's id, and any time in milliseconds. */
const FROM_THE_TOP = 99_999_999_999_999;

export function listSubcommand<Item>(list: MemberList<Item>): Subcommand {
  const { name: topic, perPage, text } = list;

  async function pageAt(context: CommandContext, owner: Owner, anchor: number, page: number): Promise<Frame> {
    const found = await list.read(context, owner, { anchor, skip: page * perPage, take: perPage + 1 });
    const entries = found.slice(0, perPage).map((item) => list.describe(item, context, owner.memberId));
    const words = lines(text.heading(owner.memberId), lines(...entries) || text.empty);
    const hasNext = found.length > perPage;
    if (page === 0 && !hasNext) return say(words);

    const held = page === 0 && found[0] ? list.anchorOf(found[0]) : anchor;
    const id = (to: number): string =>
      encodeControl({ kind: 'do', command: 'floor', topic, argument: [owner.memberId, held, to].join('.') });
    return { body: [paragraph(lines(words, disputeText.page(page + 1))), pageButtons(context.t, id, page, hasNext)] };
  }

  return {
    define: () => subcommand(topic, text.description, memberOption(disputeText.whose)),
    async run(interaction, context) {
      const owner = { guildId: interaction.guildId, memberId: subjectOf(interaction).id };
      await answer(context.api, interaction, await pageAt(context, owner, FROM_THE_TOP, 0));
    },
    async press({ argument }, interaction, context) {
      const [, memberId, anchor, page] = BOOKMARK.exec(argument) ?? [];
      if (!memberId) return tell(context.api, interaction, say(generalText.unknownControl));
      const owner = { guildId: interaction.guildId, memberId };
      await answer(context.api, interaction, await pageAt(context, owner, Number(anchor), Number(page)));
    },
  };
}
