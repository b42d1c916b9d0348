export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** Without one it is only counted. */
  target?: { atMost: number } | { atLeast: number };
  /** What it was worked out from. */
  detail?: string;
}

export function isMet({ value, target }: Figure): boolean {
  if (!target) return !Number.isNaN(value);
  return 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
}

export function rowOf(figure: Figure): string {
  const { name, value, unit, target, detail } = figure;
  const goal = target ? `${'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`} ${unit}` : 'Counted';
  const measured = `${Number(value.toPrecision(3))} ${unit}${detail ? ` (${detail})` : ''}`;
  return `| ${name} | ${goal} | ${measured} | ${isMet(figure) ? 'met' : '**missed**'} |`;
}

/** The value that this share of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}
