import { setting } from '../setting.ts';
import { wholeNumber } from '../value-types.ts';

export const HISTORY_KEYS = {
  'history.days': setting(
    wholeNumber(1, 3650, [30, 90, 365]),
    90,
    'How long rounds can be retold and verified',
    'server',
  ),
};
