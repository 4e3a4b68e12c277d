import equal from 'fast-deep-equal';
import type { Advice, Choice, Weighing } from '../../../core/brain';
import { mapTriple } from '../../rules/field';
import type { BattleInsight } from '../../rules/insight';
import type { BattleKnowledge, BattleMove } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import { handPlacements, positionOf, type Step } from '../classic/model/position';
import { THEM } from '../classic/model/stage';
import { futuresOf, type Future, type Option } from './futures';
import { attackIdea, classicScene, lineupIdea, type Idea, type WeighedAttack } from './ideas';
import { examplesOf, lineOf } from './lines';
import { believedChance, isSureWin, laneChancesOf } from './odds';
import { blindGuessOf, ranked } from './ranking';
import type { Reading } from './reading';
import { readingOf } from './readings';

type Weighed = Choice<BattleGame> & Option;

interface Study {
  readonly reading: Reading;
  readonly steps: readonly Step[];
  /** Best first. */
  readonly options: readonly Weighed[];
  readonly balanced: readonly BattleMove[];
}

/** A master's choice counts as its own if it makes it at least this often, beside its likeliest. */
const USUAL = 0.5;

function usualOf(options: readonly { move: BattleMove }[], chances: readonly number[] = []): BattleMove[] {
  const least = USUAL * Math.max(...chances);
  return chances.flatMap((chance, at) => (chance >= least ? [options[at].move] : []));
}

function study(knowledge: BattleKnowledge): Study {
  const reading = readingOf(knowledge);
  if (knowledge.task === 'place') {
    const lineups = handPlacements(knowledge);
    const options = lineups.map((lineup) => ({
      move: { type: 'place', lineup: mapTriple(lineup, (card) => knowledge.deck[card].id) } as const,
      lineup,
      attack: null,
    }));
    const balanced = usualOf(options, reading.equal?.lineupChances(reading.decks, lineups, 1));
    return { reading, steps: [], options: ranked(options, reading.lineupShares(lineups)), balanced };
  }
  const position = positionOf({ ...knowledge, theirDeck: reading.decks[THEM] });
  const { lineup, steps, stage } = position;
  const options = stage.moves.map((move) => ({
    move: { type: 'attack', ...move.attack } as const,
    lineup,
    attack: { stage, move },
  }));
  const balanced = usualOf(options, options.length > 1 ? reading.equal?.attackChances(position, 1) : []);
  return { reading, steps, options: ranked(options, reading.attackShares(position)), balanced };
}

function weighingOf({ reading, steps, options, balanced }: Study): Weighing<BattleGame> {
  return { exact: reading.isExact(steps), choices: options.map(({ move, share }) => ({ move, share })), balanced };
}

export function weigh(knowledge: BattleKnowledge): Weighing<BattleGame> {
  return { ...weighingOf(study(knowledge)), ...blindGuessOf(knowledge) };
}

function insightOf({ reading, steps, options }: Study, played: BattleMove | undefined): BattleInsight {
  const { decks } = reading;
  const belief = reading.rival.beliefAt(steps);
  const [best] = options;
  const worse = options.filter(({ share }) => share < best.share);
  const mistaken = worse.find(({ move }) => equal(move, played));
  const futures = futuresOf(reading, steps, belief, best);
  const futuresAfter = (option: Option | undefined): Future[] =>
    option ? futuresOf(reading, steps, belief, option) : [];

  const explained = (idea: Idea<Future>, others: readonly Future[]): Pick<BattleInsight, 'idea' | 'lines'> => {
    const [example, beside] = examplesOf(idea, futures, others);
    const second = mistaken && beside ? [lineOf(decks, mistaken.move, beside, others)] : [];
    return { idea: idea.told, lines: [lineOf(decks, best.move, example, futures), ...second] };
  };
  const noReason: Idea = { told: { name: options.length === 1 ? 'only' : 'same' } };

  const { lineup, attack } = best;
  if (!attack) {
    const idea = worse.length > 0 ? lineupIdea(decks, lineup, belief, futures) : noReason;
    return {
      task: 'place',
      laneChances: laneChancesOf(decks, lineup, belief),
      ...explained(idea, futuresAfter(mistaken)),
    };
  }
  const clashChances = options.map((option) => believedChance(decks, lineup, belief, option.attack!.move));
  const chanceOf = (option: Weighed): number => clashChances[options.indexOf(option)];
  // Without a mistake to answer, the reason is given against the attack that is the most tempting.
  const other = mistaken ?? worse.toSorted((a, b) => chanceOf(b) - chanceOf(a)).at(0);
  const others = futuresAfter(other);
  const weighed = (option: Weighed, after: readonly Future[]): WeighedAttack<Future> => ({
    move: option.attack!.move,
    share: option.share,
    chance: chanceOf(option),
    sure: isSureWin(decks, lineup, steps, option.attack!.move),
    futures: after,
  });
  const idea = other
    ? attackIdea(classicScene(decks, lineup, attack.stage), weighed(best, futures), weighed(other, others))
    : noReason;
  return { task: 'attack', clashChances, ...explained(idea, others) };
}

export function advise(knowledge: BattleKnowledge, played?: BattleMove): Advice<BattleGame> {
  const studied = study(knowledge);
  return { ...weighingOf(studied), insight: insightOf(studied, played) };
}
