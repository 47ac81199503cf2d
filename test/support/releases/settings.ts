import { addRole } from '../../../src/sandbox/guilds.ts';

/** Tries settings as an admin would, and reads what came of them from the database. */
export function settingsTrial(casino, { run, rows }) {
  const { admin, world, guild, channel } = casino;
  const role = addRole(world, guild, 'Regulars');
  const here = `guild_id = '${guild.id}'`;
  const withNames = (value) =>
    value.replaceAll(`<@&${role.id}>`, '@Regulars').replaceAll(`<#${channel.id}>`, '#casino');

  /** Returns the default and the value as it was stored, or the bot's reply if it refused. Each trial starts afresh. */
  return async function trySetting(key, typed, scope = 'server') {
    const place = scope === 'channel' ? ` channel:${channel.id}` : '';
    const reply = await run(admin, `/casino set setting:${key} value:${typed}${place}`);
    const [stored] = await rows(`delete from settings where ${here} returning key, value`);
    if (stored?.key !== key) return { reply };
    const [record] = await rows(
      `select change ->> 'before' as before from staff_actions where ${here} order by id desc limit 1`,
    );
    return { default: record.before, stored: withNames(stored.value) };
  };
}
