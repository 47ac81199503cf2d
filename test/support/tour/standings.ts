import { addMember } from '../../../src/sandbox/guilds.ts';
import { stackShoe } from './cards.ts';
import { loseAtRoulette } from './rounds.ts';

const idOf = (row) => `${810_000_000_000_000_001n + BigInt(row) * 7n}`;
const csv = (...rows) => ['id,balance', ...rows].join('\n');
const manyRows = (count) => csv(...Array.from({ length: count }, (_, row) => `${idOf(row)},${30_000 + row}`));

function importing({ admin }, { run }, contents) {
  admin.attach('balances.csv', contents);
  return run(admin, '/casino import file:balances.csv');
}

export async function standings(casino, driver) {
  const { ann, bob, admin, world } = casino;
  const { run, runAll, press, sit, pickEach } = driver;
  await runAll(ann, ['/stats', `/stats member:${bob.id}`, `/stats member:${world.bot.id}`, '/leaderboard']);
  await run(admin, '/casino report');
  await loseAtRoulette(casino, driver, ann);
  stackShoe(casino, 'As 9d Ks 8d');
  await (await sit(ann, '/blackjack 200')).playOut();
  await runAll(ann, ['/leave', '/daily', `/give member:${bob.id} amount:5k`, '/stats']);
  await run(bob, `/stats member:${ann.id}`);
  // They are in the server, or the leaderboard would drop them once it had looked them up.
  for (let row = 0; row < 35; row += 1) addMember(world, casino.guild, `${row}`).id = idOf(row);
  await press(admin, await importing(casino, driver, manyRows(35)), /^import:\d/);

  const board = await run(ann, '/leaderboard');
  for (const topic of ['next', 'next', 'previous', 'own', 'top']) await press(ann, board, topic);
  await pickEach(ann, board, 'board');
  await press(ann, board, 'board', 'winnings.season.0');
  await pickEach(ann, board, 'period');
  const report = await run(admin, '/casino report');
  await pickEach(admin, report, 'report-period');
  await driver.turnPages(admin, report, (page) => new RegExp(`^report-page:\\w+\\.${page}$`));

  await press(admin, await run(admin, '/casino season'), 'season:cancel');
  const [question, again] = [await run(admin, '/casino season'), await run(admin, '/casino season')];
  await press(admin, question, 'season:1');
  await press(admin, again, 'season:1');
  await press(ann, await run(ann, '/leaderboard'), 'period', 'richest.1.0');

  const table = await sit(bob, '/blackjack 100');
  stackShoe(casino, 'Ts 9d 9s 8d');
  await table.act(bob, table.panel(bob), 'ready');
  await press(admin, await run(admin, '/casino season'), 'season:2');
  await run(ann, '/roulette red 100');
}

export async function importAndExport(casino, driver) {
  const { ann, bob, admin } = casino;
  const { run, runAll, press, sit } = driver;
  const [one, two, three] = [idOf(1), idOf(2), idOf(3)];
  const badFiles = [
    Buffer.from('PK\x03\x04\x14\0\0\0', 'latin1'),
    Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1, 2, 0, 0, 0]),
    csv(),
    '[{"user_id": ',
    '{"members": 3}',
    'colour,size\nred,large',
    `id,balance,balance\n${one},1,2`,
    `id,balance,bank\n${one},1,2`,
    `id,cash,bank,total\n${one},1,2,4`,
    csv(',5', 'Jun,5', '8.1E+17,5', `${one},5`, `${one},6`, `${two},`, `${three},lots`),
    csv(`${one},1.5`, `${two},1.2E+15`, `${three},${'9'.repeat(20)}`, `${idOf(4)},1,200,7`),
    csv(`${one},"5`),
    csv(...Array(30).fill('Jun,5')),
  ];
  for (const contents of badFiles) await importing(casino, driver, contents);

  await sit(ann, '/roulette');
  const balances = `id,cash,bank\n${ann.id},100,50\n${bob.id},-20,0`;
  await press(admin, await importing(casino, driver, balances), /^import:\d/);
  await run(ann, '/leave');
  await press(admin, await importing(casino, driver, `[{"user_id":"${one}","cash":1,"bank":2}]`), 'import:cancel');
  await press(admin, await importing(casino, driver, balances), /^import:\d/);
  await runAll(admin, ['/casino export', '/casino export ledger:true']);
}
