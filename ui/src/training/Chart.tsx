import type { Stage } from "../bindings";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [640, 170, 44, 8, 22];

interface Props<Point> {
  title: string;
  points: Point[];
  value: (point: Point) => number;
}

/** A value from zero up, step by step. Each stage counts its own steps, and has an equal width. */
export function Chart<Point extends { stage: Stage; step: number }>(props: Props<Point>) {
  const { title, points, value } = props;
  const latest = points.at(-1);
  if (!latest) return null;
  const lastSteps = new Map(points.map(({ stage, step }) => [stage, step]));
  const stages = [...lastSteps.keys()];
  const most = Math.max(...points.map(value)) || 1;
  const across = (part: number) => LEFT + ((WIDTH - LEFT - 6) * part) / stages.length;
  const x = ({ stage, step }: Point) =>
    across(stages.indexOf(stage) + step / (lastSteps.get(stage) || 1));
  const y = (amount: number) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - amount / most);
  const figure = (amount: number) => String(Number(amount.toPrecision(3)));

  return (
    <figure>
      <figcaption>
        {title} <b>{figure(value(latest))}</b>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {[0, most / 2, most].map((amount) => (
          <g key={amount}>
            <line x1={LEFT} x2={WIDTH} y1={y(amount)} y2={y(amount)} />
            <text x={LEFT - 8} y={y(amount) + 4} text-anchor="end">
              {figure(amount)}
            </text>
          </g>
        ))}
        {stages.length > 1 &&
          stages.map((stage, at) => (
            <g key={stage}>
              <line x1={across(at)} x2={across(at)} y1={TOP} y2={y(0)} />
              <text x={across(at + 0.5)} y={HEIGHT - 5} text-anchor="middle">
                {stage}
              </text>
            </g>
          ))}
        <polyline points={points.map((it) => `${x(it)},${y(value(it))}`).join(" ")} />
        <circle cx={x(latest)} cy={y(value(latest))} r={3} />
      </svg>
    </figure>
  );
}
