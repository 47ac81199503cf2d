export const STYLES = ['rock', 'regular', 'gambler', 'drunk'] as const;

export type Style = (typeof STYLES)[number];
