// A round of Word Golf as numbers, which takes no rules.

/** One hole's line on a scorecard. */
export interface HoleScore {
  par: number;
  strokes: number;
  mulligans: number;
}

/** The holes of a stored finish, whose numbers are the total strokes, and then three for each hole. */
export function scoresIn(numbers: number[]): HoleScore[] {
  const holes: HoleScore[] = [];
  for (let i = 1; i < numbers.length; i += 3) {
    holes.push({ par: numbers[i], strokes: numbers[i + 1], mulligans: numbers[i + 2] });
  }
  return holes;
}

export function totalOf(holes: HoleScore[]): HoleScore {
  const total = (field: keyof HoleScore): number => holes.reduce((sum, hole) => sum + hole[field], 0);
  return { par: total('par'), strokes: total('strokes'), mulligans: total('mulligans') };
}

export function toPar({ strokes, par }: HoleScore): number {
  return strokes - par;
}
