import type { Component } from 'vue';
import Acorn from '~icons/game-icons/acorn';
import AnglerFish from '~icons/game-icons/angler-fish';
import Armadillo from '~icons/game-icons/armadillo';
import Bat from '~icons/game-icons/bat';
import BearHead from '~icons/game-icons/bear-head';
import Boar from '~icons/game-icons/boar';
import CandleLight from '~icons/game-icons/candle-light';
import CarnivorousPlant from '~icons/game-icons/carnivorous-plant';
import Cobra from '~icons/game-icons/cobra';
import Crab from '~icons/game-icons/crab';
import Djinn from '~icons/game-icons/djinn';
import DragonHead from '~icons/game-icons/dragon-head';
import Dragonfly from '~icons/game-icons/dragonfly';
import DwarfFace from '~icons/game-icons/dwarf-face';
import Eclipse from '~icons/game-icons/eclipse';
import FireDash from '~icons/game-icons/fire-dash';
import Fox from '~icons/game-icons/fox';
import Frog from '~icons/game-icons/frog';
import Gargoyle from '~icons/game-icons/gargoyle';
import GiantSquid from '~icons/game-icons/giant-squid';
import GriffinSymbol from '~icons/game-icons/griffin-symbol';
import GrimReaper from '~icons/game-icons/grim-reaper';
import HangingSpider from '~icons/game-icons/hanging-spider';
import Harpy from '~icons/game-icons/harpy';
import Hedgehog from '~icons/game-icons/hedgehog';
import Hound from '~icons/game-icons/hound';
import Hummingbird from '~icons/game-icons/hummingbird';
import Ifrit from '~icons/game-icons/ifrit';
import Imp from '~icons/game-icons/imp';
import Jellyfish from '~icons/game-icons/jellyfish';
import Kite from '~icons/game-icons/kite';
import Lion from '~icons/game-icons/lion';
import Mammoth from '~icons/game-icons/mammoth';
import MantaRay from '~icons/game-icons/manta-ray';
import Mermaid from '~icons/game-icons/mermaid';
import Moai from '~icons/game-icons/moai';
import Oak from '~icons/game-icons/oak';
import Owl from '~icons/game-icons/owl';
import Pegasus from '~icons/game-icons/pegasus';
import PrayingMantis from '~icons/game-icons/praying-mantis';
import RamProfile from '~icons/game-icons/ram-profile';
import Rat from '~icons/game-icons/rat';
import Raven from '~icons/game-icons/raven';
import RhinocerosHorn from '~icons/game-icons/rhinoceros-horn';
import RockGolem from '~icons/game-icons/rock-golem';
import Salamander from '~icons/game-icons/salamander';
import ScarabBeetle from '~icons/game-icons/scarab-beetle';
import Scorpion from '~icons/game-icons/scorpion';
import SeaSerpent from '~icons/game-icons/sea-serpent';
import Seahorse from '~icons/game-icons/seahorse';
import SharkJaws from '~icons/game-icons/shark-jaws';
import Snail from '~icons/game-icons/snail';
import Sparrow from '~icons/game-icons/sparrow';
import Spectre from '~icons/game-icons/spectre';
import SpermWhale from '~icons/game-icons/sperm-whale';
import StagHead from '~icons/game-icons/stag-head';
import Tornado from '~icons/game-icons/tornado';
import Volcano from '~icons/game-icons/volcano';
import Werewolf from '~icons/game-icons/werewolf';
import WitchFlight from '~icons/game-icons/witch-flight';

/** Named one by one, so that the bundle holds these alone of the set's thousands. */
export const CARD_EMBLEMS: Readonly<Record<string, Component>> = {
  acorn: Acorn,
  'angler-fish': AnglerFish,
  armadillo: Armadillo,
  bat: Bat,
  'bear-head': BearHead,
  boar: Boar,
  'candle-light': CandleLight,
  'carnivorous-plant': CarnivorousPlant,
  cobra: Cobra,
  crab: Crab,
  djinn: Djinn,
  'dragon-head': DragonHead,
  dragonfly: Dragonfly,
  'dwarf-face': DwarfFace,
  eclipse: Eclipse,
  'fire-dash': FireDash,
  fox: Fox,
  frog: Frog,
  gargoyle: Gargoyle,
  'giant-squid': GiantSquid,
  'griffin-symbol': GriffinSymbol,
  'grim-reaper': GrimReaper,
  'hanging-spider': HangingSpider,
  harpy: Harpy,
  hedgehog: Hedgehog,
  hound: Hound,
  hummingbird: Hummingbird,
  ifrit: Ifrit,
  imp: Imp,
  jellyfish: Jellyfish,
  kite: Kite,
  lion: Lion,
  mammoth: Mammoth,
  'manta-ray': MantaRay,
  mermaid: Mermaid,
  moai: Moai,
  oak: Oak,
  owl: Owl,
  pegasus: Pegasus,
  'praying-mantis': PrayingMantis,
  'ram-profile': RamProfile,
  rat: Rat,
  raven: Raven,
  'rhinoceros-horn': RhinocerosHorn,
  'rock-golem': RockGolem,
  salamander: Salamander,
  'scarab-beetle': ScarabBeetle,
  scorpion: Scorpion,
  'sea-serpent': SeaSerpent,
  seahorse: Seahorse,
  'shark-jaws': SharkJaws,
  snail: Snail,
  sparrow: Sparrow,
  spectre: Spectre,
  'sperm-whale': SpermWhale,
  'stag-head': StagHead,
  tornado: Tornado,
  volcano: Volcano,
  werewolf: Werewolf,
  'witch-flight': WitchFlight,
};
