import { BaseSequencer } from 'vitest/node';

/** These take long though they are short, so Vitest would start them last and leave the other workers idle. */
const SLOW = /\/(tour|simulation|cli|hosted|full-disk|released-[a-z]+|limits-staking|uploads|[a-z-]*crash)\.test\.ts$/;

const rank = ({ moduleId }) => (SLOW.test(moduleId) ? 0 : 1);

export class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
