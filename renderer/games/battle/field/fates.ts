import type { Component } from 'vue';
import IconWin from '~icons/lucide/check';
import IconDice from '~icons/game-icons/dice-six-faces-five';
import IconLoss from '~icons/lucide/x';
import type { Fate } from '@shared/battle/prospects';

export const FATE_ICONS: Readonly<Record<Fate, Component>> = { win: IconWin, dice: IconDice, loss: IconLoss };
export const FATE_SIGNS: Readonly<Record<Fate, string>> = { win: '>', dice: '=', loss: '<' };
