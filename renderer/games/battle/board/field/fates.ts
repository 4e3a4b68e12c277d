import type { Component } from 'vue';
import IconDice from '~icons/game-icons/dice-six-faces-five';
import IconWin from '~icons/lucide/check';
import IconLoss from '~icons/lucide/x';
import type { Fate } from '@shared/battle/rules/prospects';

export const FATE_ICONS: Readonly<Record<Fate, Component>> = { win: IconWin, dice: IconDice, loss: IconLoss };
export const FATE_COLOURS = { win: 'var(--good)', dice: 'var(--warn)', loss: 'var(--bad)' } as const;
