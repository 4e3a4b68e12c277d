const WHOLE_SEED = /^[0-9a-f]{32}$/i;

/** A whole seed that has come with spaces, line ends or unseen marks in it is still that seed. Other text stays. */
export function tidySeed(typed: string): string {
  const digits = typed.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  return WHOLE_SEED.test(digits) ? digits : typed;
}
