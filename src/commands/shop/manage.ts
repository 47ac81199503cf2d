import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Option } from 'discord.js';
import { MOST_DAYS, MOST_STOCK } from '../../casino/shop/shop.ts';
import type { Slash } from '../../discord/interaction.ts';
import { excerpt, role } from '../../discord/markdown.ts';
import { isRefusal } from '../../games/game.ts';
import { parseChips } from '../../games/shared/amount.ts';
import { MOST_CHIPS } from '../../games/shared/settings.ts';
import { dotted, lines } from '../../platform/text.ts';
import { subcommand, textOption } from '../command.ts';
import { explainRoleRefusal } from '../role-refusals.ts';
import { type Report, reporting } from '../staff/announce.ts';
import type { StaffContext, Subcommand } from '../staff-command.ts';
import { termsOf } from './frames.ts';

const roleOption = (description: string): APIApplicationCommandBasicOption => ({
  type: Option.Role,
  name: 'role',
  description,
  required: true,
});

export const shopSubcommand: Subcommand<'admin'> = {
  define: (t) => ({
    type: Option.SubcommandGroup,
    name: 'shop',
    description: t('shop.manage.description'),
    options: [
      subcommand(
        'add',
        t('shop.add.description'),
        roleOption(t('shop.add.role')),
        textOption('price', t('shop.add.price')),
        { type: Option.Integer, name: 'days', description: t('shop.add.days'), min_value: 1, max_value: MOST_DAYS },
        { type: Option.Integer, name: 'stock', description: t('shop.add.stock'), min_value: 1, max_value: MOST_STOCK },
      ),
      subcommand('remove', t('shop.remove.description'), roleOption(t('shop.remove.role'))),
    ],
  }),
  run: reporting((interaction, context) =>
    (interaction.options.getSubcommand() === 'add' ? add : remove)(interaction, context),
  ),
};

async function add({ options }: Slash, { casino, staff, currency, t }: StaffContext<'admin'>): Promise<Report> {
  const [roleId, typed] = [options.getRole('role', true).id, options.getString('price', true)];
  const price = parseChips(typed, currency, staff.languages);
  if (!price || price > MOST_CHIPS) return t('shop.add.badPrice', { typed: excerpt(typed), most: MOST_CHIPS });
  const listing = { roleId, price, days: options.getInteger('days'), stock: options.getInteger('stock') };
  const record = await casino.shop.add(staff, listing);
  if (isRefusal(record)) {
    if (record.refused === 'badRequest') return t('general.unknownControl');
    return lines(t('shop.add.refused'), explainRoleRefusal(t, record, roleId));
  }
  const { stock } = listing;
  const words = lines(
    t(record.before ? 'shop.add.changed' : 'shop.add.done', { role: role(roleId) }),
    dotted(termsOf(t, listing), stock !== null && t('shop.stock', { stock })),
  );
  return { words, record };
}

async function remove({ options }: Slash, { casino, staff, t }: StaffContext<'admin'>): Promise<Report> {
  const roleId = options.getRole('role', true).id;
  const record = await casino.shop.remove(staff, roleId);
  const facts = { role: role(roleId) };
  return isRefusal(record) ? t('shop.remove.notListed', facts) : { words: t('shop.remove.done', facts), record };
}
