import { PermissionFlagsBits } from 'discord.js';
import { say } from '../../discord/components.ts';
import { type Asked, type Completion, roleIdsOf, type Slash, tell } from '../../discord/interaction.ts';
import { generalText } from '../../text/commands.ts';
import { staffText } from '../../text/staff/staff.ts';
import { type Command, define, type Services, type Subcommand, settingsAt } from '../command.ts';

type Rank = 'moderator' | 'admin';

const PERMISSIONS = { moderator: PermissionFlagsBits.ModerateMembers, admin: PermissionFlagsBits.ManageGuild };

/** An admin counts as a moderator, since they could name their own role in `roles.moderator`. */
async function holds(rank: Rank, interaction: Asked, services: Services): Promise<boolean> {
  if (interaction.memberPermissions.any([PERMISSIONS[rank], PERMISSIONS.admin])) return true;
  if (rank === 'admin') return false;
  return roleIdsOf(interaction).includes((await settingsAt(interaction, services))['roles.moderator']);
}

/**
 * A server can show any command to anyone, and a button outlives its owner's rank. So no subcommand is reached, by
 * any route, without this check.
 */
export function staffCommand(name: 'casino' | 'floor' | 'pokeradmin', rank: Rank, subcommands: Subcommand[]): Command {
  const refusal = staffText[rank](name);
  const unknown = say(generalText.unknownControl);
  const about = (topic: string): Subcommand | undefined =>
    subcommands.find(({ definition }) => `${topic}-`.startsWith(`${definition.name}-`));
  const invoked = ({ options }: Slash | Completion): Subcommand | undefined =>
    about(options.getSubcommandGroup() ?? options.getSubcommand(true));

  return {
    definition: {
      ...define(
        name,
        staffText[name],
        subcommands.map(({ definition }) => definition),
      ),
      default_member_permissions: `${PERMISSIONS[rank]}`,
    },
    async run(interaction, services) {
      if (!(await holds(rank, interaction, services))) return tell(services.api, interaction, say(refusal));
      return invoked(interaction)?.run(interaction, services) ?? tell(services.api, interaction, unknown);
    },
    async complete(interaction, services) {
      if (!(await holds(rank, interaction, services))) return [];
      return invoked(interaction)?.complete?.(interaction, services) ?? [];
    },
    async sections(topic, interaction, services) {
      if (!(await holds(rank, interaction, services))) return [refusal];
      return about(topic)?.sections?.(topic, interaction, services) ?? [generalText.unknownControl];
    },
    async press(control, interaction, services) {
      if (!(await holds(rank, interaction, services))) return tell(services.api, interaction, say(refusal));
      return about(control.topic)?.press?.(control, interaction, services) ?? tell(services.api, interaction, unknown);
    },
  };
}
