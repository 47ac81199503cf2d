import { addRole } from '../../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../../src/sandbox/permissions.ts';
import { guest } from '../guest.ts';
import { stackShoe } from './cards.ts';
import { loseAtRoulette } from './rounds.ts';

export async function floor(casino, driver) {
  const { ann, bob, moderator, admin, world, channel, otherChannel } = casino;
  const { run, runAll, press, sit, set, suggest } = driver;
  const about = (who) => `member:${who.id}`;
  await set({ 'log.channel': `#${otherChannel.name}`, 'blackjack.action_seconds': 300 });
  const intruder = guest(world, ann.member, channel, { seesAllCommands: true });
  await runAll(intruder, ['/floor tables', '/casino settings', '/pokeradmin bots on']);
  await runAll(moderator, [
    ...['/floor tables', '/floor close', '/floor close table:nowhere', '/floor resume'],
    ...['kick', 'ledger', 'rounds', 'unfreeze'].map((name) => `/floor ${name} ${about(bob)}`),
    ...[moderator, world.bot, bob, bob].map((who) => `/floor freeze ${about(who)}`),
    `/floor unfreeze ${about(bob)}`,
    ...['on', 'off for:soon', 'off for:2h', 'off', 'off'].map((rest) => `/pokeradmin bots ${rest}`),
  ]);
  for (const typed of ['', '2']) await suggest(moderator, `/pokeradmin bots off for:${typed}`);
  await runAll(admin, [
    ...['lots', '500'].flatMap((sum) => ['grant', 'take'].map((name) => `/casino ${name} ${about(bob)} amount:${sum}`)),
    `/casino take ${about(bob)} amount:900k`,
    `/casino take ${about(casino.everyone[3])} amount:1`,
    `/casino grant ${about(world.bot)} amount:1`,
  ]);

  const { table, roundId } = await loseAtRoulette(casino, driver, ann);
  const refund = (round, who = ann) => `/floor refund round:${round} ${about(who)} reason:The wheel stuck`;
  await runAll(moderator, [
    refund('soon'),
    refund(999_999_999),
    refund(roundId, bob),
    refund(roundId),
    refund(roundId),
  ]);
  stackShoe(casino, 'Ts 9d 9s 8d');
  const cards = await sit(ann, '/blackjack 100');
  await cards.act(ann, cards.panel(ann), 'ready');
  await runAll(moderator, ['/floor pause', '/floor pause', '/floor pause everywhere:true', '/floor tables']);
  await run(bob, '/roulette red 100');
  await runAll(moderator, [
    '/floor resume',
    '/floor resume everywhere:true',
    '/floor close',
    `/floor kick ${about(ann)}`,
  ]);
  await suggest(moderator, '/floor close table:');
  await suggest(moderator, `/floor kick ${about(ann)} table:`);
  await run(moderator, `/floor kick ${about(ann)} table:${table.id}`);
  await runAll(moderator, [`/floor close table:${cards.id}`, `/floor close table:${cards.id}`]);
  await cards.playOut();
  const { message, custom_id } = await driver.offered(table.message, 'join');
  await run(moderator, `/floor close table:${table.id}`);
  await driver.handled(() => bob.pressId(message, custom_id));

  // Eleven rounds fill more than one page of each list.
  stackShoe(casino, '2c Kc 3c Ac');
  for (let round = 0; round < 9; round += 1) {
    const quick = await sit(ann, '/blackjack 10');
    const { round_id } = await quick.row();
    await quick.act(ann, quick.panel(ann), 'ready');
    await quick.playOut([], round_id);
  }
  await press(moderator, await run(moderator, `/floor ledger ${about(ann)}`), 'ledger');
  await press(moderator, await run(moderator, `/floor rounds ${about(ann)}`), 'rounds');
  await press(ann, await run(ann, '/history'), 'list:1');
}

export async function settings(casino, { run, runAll, press, sit, set, suggest, turnPages, offered }) {
  const { ann, admin, world, guild, channel, otherChannel } = casino;
  const change = (key, value, place = '') => `/casino set setting:${key} value:${value}${place}`;
  const here = ` channel:${channel.id}`;
  const list = await run(admin, '/casino settings');
  await turnPages(admin, list, (page) => `settings:${page}`);
  await press(admin, list, 'settings:area', (await offered(list, 'settings:area')).options[1].value);

  addRole(world, guild, 'Regulars');
  for (const twin of ['Twins', 'Twins']) addRole(world, guild, twin);
  const badValues = [
    'tables.threads',
    'roulette.house_edge',
    'roulette.min_chip',
    'choice.bet_amounts',
    'house.styles',
  ];
  await runAll(admin, [
    change('roulete.min', 1),
    change('zzz', 1),
    ...[
      ...badValues,
      'house.stack_share',
      'house.names',
      'tables.name',
      'access.role',
      'access.channels',
      'log.channel',
    ]
      .concat('blackjack.natural_pays', 'blackjack.side_bets', 'blackjack.pays.PP')
      .map((key) => change(key, '?'.repeat(41))),
    change('access.role', '@Twins'),
    change('economy.currency', 'coins', here),
    change('roulette.min_chip', '5k'),
    change('choice.bring_in', 500),
    change('blackjack.pays.PP', '40, 12, 6'),
    change('blackjack.pays.PP', '25, 10, 5'),
    change('blackjack.side_bets', 'PP, HOT3'),
    change('roles.moderator', '@Regulars'),
    change('roulette.min_chip', 20, here),
    change('roulette.min_chip', 50),
    change('roulette.house_edge', 10),
    '/rules roulette',
    '/casino settings',
    '/casino reset setting:poker.enabled',
    '/casino reset setting:roulette.min_chip',
  ]);
  for (const area of ['', 'tables', 'economy', 'roulette', 'poker', 'choice', 'house', 'blackjack']) {
    await suggest(admin, `/casino set setting:${area}`);
  }
  for (const key of ['roulette.house_edge', 'tables.threads', 'access.role', 'access.channels']) {
    await suggest(admin, `/casino set setting:${key} value:`);
  }
  await suggest(admin, '/casino reset setting:');

  await sit(ann, '/roulette');
  const barriers = {
    'roulette.enabled': 'off',
    'access.channels': `#${otherChannel.name}`,
    'access.role': '@Regulars',
  };
  for (const [key, value] of Object.entries(barriers)) {
    await set({ [key]: value });
    await run(ann, '/roulette red 100');
    await run(admin, `/casino reset setting:${key}`);
  }
  otherChannel.botDenied = PERMISSION.sendMessages;
  await run(ann.in(otherChannel), '/roulette');
  await set({ 'log.channel': `#${otherChannel.name}` });
}
