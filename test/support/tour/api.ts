export async function apiTokens({ admin }, { runAll, suggest }) {
  // The name is digits, because it is shown as it is in every language.
  const create = '/casino api create name:11 access:write';
  await runAll(admin, [
    '/casino api list',
    create,
    create,
    '/casino api create name:- access:read',
    '/casino api list',
  ]);
  const [name] = await suggest(admin, '/casino api revoke name:1');
  await runAll(admin, Array(2).fill(`/casino api revoke name:${name}`));
}
