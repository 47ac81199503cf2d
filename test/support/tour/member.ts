import { newcomer } from '../guest.ts';
import { loseAtRoulette } from './rounds.ts';

export async function rules(casino, { run, press, turnPages }) {
  const { ann, world } = casino;
  const help = await run(ann, '/help');
  for (const topic of ['tableGames', 'quickGames', 'tournaments', 'wallet', 'fairness', 'limits', 'staff'])
    await press(ann, await press(ann, help, topic), 'start');
  for (const { value } of world.commands.find(({ name }) => name === 'rules').options[0].choices) {
    await turnPages(ann, await run(ann, `/rules game:${value}`), (page) => `${value}:${page}`);
  }
}

export async function wallets(casino, { run, runAll, set }) {
  const { ann, bob, admin, world, channel } = casino;
  const give = (amount, to = bob) => `/give member:${to.id} amount:${amount}`;
  await runAll(ann, ['/mydata export', '/mydata delete', '/balance', '/daily', '/daily', '/alerts off', '/alerts on']);
  await runAll(ann, [`/balance member:${bob.id}`, `/balance member:${world.bot.id}`, '/leave']);
  await runAll(ann, [
    give(500),
    give('lots'),
    give('15k'),
    give(1, ann),
    give(1, world.bot),
    `/balance member:${bob.id}`,
  ]);
  await run(newcomer(world, channel, 'Noor'), give(1));
  await run(admin, `/floor freeze member:${bob.id}`);
  await run(ann, give(1));
  await runAll(bob, ['/balance', '/roulette red 100', give(1, ann)]);
  await run(admin, `/floor unfreeze member:${bob.id}`);
  await run(admin, `/casino take member:${ann.id} amount:all`);
  await runAll(ann, ['/balance', give(100), '/roulette red 100', '/poker buyin:1000']);
  await set({ 'economy.daily_chips': 0, 'economy.give_daily_max': 0, 'economy.currency': 'doubloons' });
  await runAll(ann, ['/balance', '/daily', give(1)]);
}

export async function limitsAndData(casino, driver) {
  const { ann, bob } = casino;
  const { run, runAll, press, set } = driver;
  await runAll(ann, ['/losslimit lots', '/losslimit 150']);
  await loseAtRoulette(casino, driver, ann);
  await runAll(ann, ['/roulette red 100', '/poker buyin:1000', '/losslimit 5k', '/balance', '/losslimit off']);
  await set({ 'economy.loss_limit': 1000 });
  await runAll(bob, ['/losslimit 5k', '/break soon', '/break 9999d']);
  await press(bob, await run(bob, '/break 1h'), ':cancel');
  await press(bob, await run(bob, '/break 2d'), /^:\d/);
  await runAll(bob, ['/break 1h', '/balance', '/blackjack 100']);

  await runAll(ann, ['/mydata export', '/mydata delete', '/leave']);
  await press(ann, await run(ann, '/mydata delete'), 'delete:cancel');
  const late = await run(ann, '/mydata delete');
  casino.time.skip(16 * 60_000);
  await press(ann, late, 'delete:');
  await press(ann, await run(ann, '/mydata delete'), 'delete:');
}

/** These rounds are not rigged, because a rigged round does not match its proof. */
export async function proofs(casino, { run, runAll, press, sit, set, suggest }) {
  const { ann, bob } = casino;
  await set({ 'poker.action_seconds': 300, 'poker.result_seconds': 60 });
  await runAll(ann, ['/history', '/history round:soon', '/verify round:soon', '/verify round:999999999']);
  await runAll(ann, ['/seed text:\u0007', '/seed text:four-leaf clover']);
  const roundIds = [await (await sit(ann, '/roulette red 100')).playOut()];
  roundIds.push(await (await sit(ann, '/blackjack 100')).playOut([ann]));
  await sit(ann, '/poker buyin:1000 house:false');
  const poker = await sit(bob, '/poker buyin:1000');
  await poker.untilTurn();
  roundIds.push((await poker.row()).round_id);
  await poker.decide(ann, poker.panel(ann), 'fold');
  for (const roundId of roundIds) await run(ann, `/verify round:${roundId}`);
  await suggest(ann, '/verify round:');
  await suggest(ann, '/history round:');
  await press(ann, await run(ann, `/history round:${roundIds[2]}`), 'list');
  await run(bob, '/leave');
}
