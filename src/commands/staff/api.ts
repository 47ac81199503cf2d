import { ApplicationCommandOptionType as Option } from 'discord.js';
import { ACCESSES, type ListedToken, LONGEST_TOKEN_NAME, MOST_TOKENS } from '../../casino/api/tokens.ts';
import { answer, type Slash } from '../../discord/interaction.ts';
import { bold, code, plain, smallPrint, timestamp } from '../../discord/markdown.ts';
import { isRefusal } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines, type Optional } from '../../platform/text.ts';
import { subcommand, textOption } from '../command.ts';
import { pageOf } from '../paging.ts';
import type { StaffContext, Subcommand } from '../staff-command.ts';
import { mention } from '../wording.ts';
import { type Report, reporting } from './announce.ts';

// No reply quotes what was typed, because that may be a token.

const NAME = 'api';

type Context = StaffContext<'admin'>;

export const apiSubcommand: Subcommand<'admin'> = {
  define: (t) => ({
    type: Option.SubcommandGroup,
    name: NAME,
    description: t('api.description'),
    options: [
      subcommand('create', t('api.create.description'), textOption('name', t('api.create.name')), {
        type: Option.String,
        name: 'access',
        description: t('api.create.access'),
        required: true,
        choices: ACCESSES.map((value) => ({ name: t(`api.access.${value}`), value })),
      }),
      subcommand('list', t('api.list.description')),
      subcommand(
        'revoke',
        t('api.revoke.description'),
        textOption('name', t('api.revoke.name'), { isCompleted: true }),
      ),
    ],
  }),
  sections: (_topic, _interaction, context) => listSections(context),
  async run(interaction, context) {
    const verb = interaction.options.getSubcommand();
    if (verb !== 'list') return reporting(verb === 'create' ? create : revoke)(interaction, context);
    return answer(context.api, interaction, pageOf(context.t, await listSections(context), 'casino', NAME));
  },
  async complete({ options }, { casino, staff, t }) {
    const typed = options.getFocused().trim().toLowerCase();
    return (await casino.staff.apiTokens.list(staff))
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .map(({ name, access }) => ({ value: name, note: t(`api.access.${access}`) }));
  },
};

const offWarning = ({ policy, t }: Context): Optional => !policy.servesApi && t('api.notServed');

async function create({ options }: Slash, context: Context): Promise<Report> {
  const { casino, staff, t } = context;
  const made = await casino.staff.apiTokens.create(
    staff,
    options.getString('name', true),
    options.getString('access', true),
  );
  if (isRefusal(made)) {
    if (made.refused === 'badRequest') return t('general.unknownControl');
    return t(`api.create.refused.${made.refused}`, { longest: LONGEST_TOKEN_NAME, most: MOST_TOKENS });
  }
  const { name, access, guildId } = made.client;
  const words = lines(
    t('api.create.heading', { name: plain(name) }),
    // On a phone, a tap on a code span copies it.
    code(made.token),
    t('api.create.once', { access }),
    t('api.create.use', { guildId: code(guildId) }),
    offWarning(context),
    smallPrint(t('api.create.warning')),
  );
  return { words, record: made.record };
}

async function revoke({ options }: Slash, { casino, staff, t }: Context): Promise<Report> {
  const revoked = await casino.staff.apiTokens.revoke(staff, options.getString('name', true));
  if (isRefusal(revoked)) return t('api.revoke.noSuchToken');
  return { words: t('api.revoke.done', { name: bold(plain(revoked.name)) }), record: revoked.record };
}

async function listSections(context: Context): Promise<string[]> {
  const { casino, staff, t } = context;
  const tokens = await casino.staff.apiTokens.list(staff);
  return [
    lines(t(tokens.length === 0 ? 'api.list.none' : 'api.list.heading'), offWarning(context)),
    ...tokens.map((token) => describe(t, token)),
  ];
}

function describe(t: Translator, { name, access, creatorId, createdAt, usedAt }: ListedToken): string {
  const made = t('api.list.made', { member: mention(t, creatorId ?? ''), time: timestamp(createdAt.getTime(), 'R') });
  const used = usedAt ? t('api.list.used', { time: timestamp(usedAt.getTime(), 'R') }) : t('api.list.unused');
  return lines(dotted(bold(plain(name)), t(`api.access.${access}`)), smallPrint(dotted(made, used)));
}
