import type { Component } from 'vue';
import Anvil from '~icons/game-icons/anvil';
import BowArrow from '~icons/game-icons/bow-arrow';
import CrownedSkull from '~icons/game-icons/crowned-skull';
import CrystalBall from '~icons/game-icons/crystal-ball';
import FishingPole from '~icons/game-icons/fishing-pole';
import JesterHat from '~icons/game-icons/jester-hat';
import MonkFace from '~icons/game-icons/monk-face';
import PirateCaptain from '~icons/game-icons/pirate-captain';
import PlagueDoctorProfile from '~icons/game-icons/plague-doctor-profile';
import QueenCrown from '~icons/game-icons/queen-crown';

/** Named one by one, so that the bundle holds these alone of the set's thousands. */
export const RIVAL_EMBLEMS: Readonly<Record<string, Component>> = {
  anvil: Anvil,
  'bow-arrow': BowArrow,
  'crowned-skull': CrownedSkull,
  'crystal-ball': CrystalBall,
  'fishing-pole': FishingPole,
  'jester-hat': JesterHat,
  'monk-face': MonkFace,
  'pirate-captain': PirateCaptain,
  'plague-doctor-profile': PlagueDoctorProfile,
  'queen-crown': QueenCrown,
};
