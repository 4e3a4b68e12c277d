import { expect, test } from 'vitest';
import { cardById } from '../content/catalog';
import { rivalById } from '../content/rivals';
import { rankedByPlay } from './suggest';

test('a card outplays one with the same talent and no higher value', () => {
  const deck = [
    'russet-fox',
    'brimstone-scorpion',
    'old-fathom',
    'hedge-sparrow',
    'bramble-hog',
    'pebble-snail',
    'thicket-boar',
    'moss-frog',
    'bold-acorn',
    'cloud-courser',
  ];
  const theirs = [...deck, ...rivalById('wren').deck].map(cardById);
  const ranking = rankedByPlay(deck.map(cardById), theirs, ['reserves', 'talents', 'showdown']);
  const among = (...ids) => ranking.filter((id) => ids.includes(id));
  expect(among('hedge-sparrow', 'cloud-courser')).toEqual(['cloud-courser', 'hedge-sparrow']);
  expect(among('bold-acorn', 'thicket-boar')).toEqual(['thicket-boar', 'bold-acorn']);
});
