export const alertsText = {
  description: 'Choose whether you are mentioned when it is your turn',
  on: 'Mention me when I have let 8 seconds of my turn pass',
  off: 'Never mention me',
  turnedOn: 'You will be mentioned when you have let 8 seconds of your turn pass. `/alerts off` stops that.',
  turnedOff: 'You will not be mentioned when it is your turn. `/alerts on` brings that back.',
  yourTurn: (memberId: string, game: string): string =>
    `<@${memberId}>, it is your turn in ${game}.\n-# \`/alerts off\` stops these mentions.`,
};
