export const ENDINGS = ['ladder', 'full-set'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Card backs. The first is everyone's. */
export const BACKS = ['lanes', 'tide', 'road', 'crown', 'stars', 'ember', 'keeper'] as const;
export type Back = (typeof BACKS)[number];

/** What of the campaign a player has been shown. It is stored among the settings. */
export interface Seen {
  readonly tutorialDone: boolean;
  readonly endingsSeen: readonly Ending[];
  /** By their ids. */
  readonly rewardsSeen: readonly string[];
  /** Table rules and talents. */
  readonly rulesTaught: readonly string[];
}

export const NOTHING_SEEN: Seen = { tutorialDone: false, endingsSeen: [], rewardsSeen: [], rulesTaught: [] };
