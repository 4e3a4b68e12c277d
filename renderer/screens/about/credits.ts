/** Those whose folders in the game-icons repository hold an icon that Trilane shows. */
export const EMBLEM_ARTISTS = [
  'Lorc',
  'Delapouite',
  'Skoll',
  'Faithtoken',
  'Caro Asercion',
  'Quoting',
  'Sbed',
  'Carl Olsen',
  'Aussiesim',
];
