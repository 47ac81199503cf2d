import { execFileSync } from 'node:child_process';
import { getPriority } from 'node:os';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createAdmission, MOST_UNDER_WAY } from '../../src/discord/admission.ts';
import { loginDelayMs } from '../../src/discord/login.ts';
import { createPanelWallet, WALLET_KEPT_MS } from '../../src/discord/painter/panel-wallet.ts';
import { createRenderLimiter } from '../../src/discord/painter/render-limiter.ts';
import { virtualTime } from '../support/time.ts';

describe('admission', () => {
  function hammer(admission, member, times) {
    const passes = Array.from({ length: times }, () => {
      const pass = admission.enter(member);
      if (typeof pass === 'function') pass();
      return pass;
    });
    return passes.filter((pass) => pass !== 'tooFast').length;
  }

  it('slows a member who hammers, and nobody else', () => {
    const time = virtualTime();
    const admission = createAdmission(time);
    expect(hammer(admission, 'ann', 200)).toBe(50);
    expect(hammer(admission, 'bob', 5)).toBe(5);
    time.advance(1000);
    expect(hammer(admission, 'ann', 200)).toBe(4);
  });

  it('lets one member fill only a small part of the queue', () => {
    const admission = createAdmission(virtualTime());
    for (let press = 0; press < 40; press += 1) admission.enter('ann');
    expect(admission.underWay()).toBe(24);
  });

  it('is busy when full, until something ends', () => {
    const admission = createAdmission(virtualTime());
    const [leave] = Array.from({ length: MOST_UNDER_WAY }, (_, member) => admission.enter(`${member}`));
    expect(admission.enter('ann')).toBe('busy');
    leave();
    expect(admission.enter('ann')).toBeTypeOf('function');
  });
});

describe('the renderLimiter', () => {
  it('draws nothing while presses pile up, and then calls each message back once', async () => {
    const time = virtualTime();
    let presses = 100;
    const renderLimiter = createRenderLimiter(time, () => presses);
    const recalled = [];
    const [first, second] = ['first', 'second'].map((name) => () => recalled.push(name));
    for (const onCalm of [first, second, first]) expect(renderLimiter.draw(async () => 'picture', onCalm)).toBeNull();
    time.advance(5000);
    expect(recalled).toEqual([]);

    presses = 0;
    time.advance(5000);
    expect(recalled).toEqual(['first', 'second']);
    expect(time.pending()).toBe(0);
    expect(await renderLimiter.draw(async () => 'picture', first)).toBe('picture');
  });

  it.each([
    [0, 160],
    [20, 45],
    [1000, 16],
  ])('takes drawings that come %i ms apart, and do not finish, until it has %i', (apartMs, drawn) => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const renderLimiter = createRenderLimiter(virtualTime(), () => 0);
    for (let count = 0; count < 200; count += 1) {
      renderLimiter.draw(
        () => new Promise(() => {}),
        () => {},
      );
      vi.advanceTimersByTime(apartMs);
    }
    expect(renderLimiter.counts()).toEqual({ drawn, skipped: 200 - drawn });
  });

  it('lets other work in before a line of drawings is done, and carries on after those that fail', async () => {
    const renderLimiter = createRenderLimiter(virtualTime(), () => 0);
    const order = [];
    async function failing() {
      order.push('drawing');
      if (order.length === 1) setImmediate(() => order.push('press'));
      throw new Error('no memory');
    }
    await Promise.allSettled(Array.from({ length: 40 }, () => renderLimiter.draw(failing, () => {})));
    expect([order.indexOf('press'), order.length]).toEqual([10, 41]);
  });
});

describe("a panel's wallet", () => {
  function walletOnPanel() {
    const [time, stored] = [virtualTime(), { chips: 100 }];
    return { time, stored, wallet: createPanelWallet(time, async () => stored.chips) };
  }

  it('is read again when it is said to have changed, and otherwise only once it is old', async () => {
    const { time, stored, wallet } = walletOnPanel();
    await wallet.read();
    stored.chips = 0;
    expect(await wallet.read()).toBe(100);
    wallet.forget();
    expect(await wallet.read()).toBe(0);
    stored.chips = 300;
    time.advance(WALLET_KEPT_MS);
    expect(await wallet.read()).toBe(300);
  });

  it('does not keep a balance that changed while it was being read', async () => {
    const { stored, wallet } = walletOnPanel();
    const reading = wallet.read();
    stored.chips = 200;
    wallet.forget();
    expect([await reading, await wallet.read()]).toEqual([100, 200]);
  });
});

it.runIf(process.platform === 'linux')('lowers the priority of every thread but the main one', () => {
  const script = `
    (await import('${new URL('../../dist/platform/threads.js', import.meta.url)}')).favourMainThread();
    const ids = (await import('node:fs')).readdirSync('/proc/self/task');
    const { getPriority } = await import('node:os');
    console.log(JSON.stringify(ids.map((id) => getPriority(Number(id)))));`;
  const [main, ...others] = JSON.parse(`${execFileSync(process.execPath, ['--input-type=module', '-e', script])}`);
  expect(main).toBe(getPriority());
  expect(new Set(others)).toEqual(new Set([Math.min(main + 8, 19)]));
});

it.each([1, 4])("a crash loop with %i shards never uses up the day's logins", (shards) => {
  let [remaining, leftMs] = [1000, 86_400_000];
  for (;;) {
    leftMs -= 5000 + loginDelayMs({ logins: { total: 1000, remaining, reset_after: leftMs } }, shards);
    if (leftMs <= 0) break;
    remaining -= shards;
  }
  expect(remaining).toBeGreaterThan(0);
  expect(loginDelayMs({ logins: { total: 1000, remaining: 900, reset_after: 86_400_000 } }, shards)).toBe(0);
});
