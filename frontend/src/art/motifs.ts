/** The little drawings that fill a terrain. Each stands on a point, and is about 16 wide. */

/** Path data for a filled body, its shaded side, and bare strokes of the pen. */
interface Strokes {
  body: string;
  shade: string;
  line: string;
}
type Draw = (size: number, pick: number) => Partial<Strokes>;

/** Scales the numbers of relative path data, which must hold no arc. */
const sized = (size: number, data: string) =>
  data.replace(/-?[\d.]+/g, (n) => ` ${(Number(n) * size).toFixed(1)}`);

function motif(...kinds: Partial<Strokes>[]): Draw {
  return (size, pick) => {
    const kind = kinds[Math.floor(pick * kinds.length)] ?? {};
    return Object.fromEntries(Object.entries(kind).map(([part, d]) => [part, sized(size, d)]));
  };
}

const PINE = {
  body: "m-7 0l4-6h-2.5l4-5.5h-2l3.5-7.5l3.5 7.5h-2l4 5.5h-2.5l4 6z",
  shade: "m0-19l3.5 7.5h-2l4 5.5h-2.5l4 6h-6.5z",
  line: "m0 0v3.5",
};
const OAK = {
  body: "m-4-2c-6 0-6-7-2-8c-1-7 10-9 11-2c6 1 5 10-1 10z",
  shade: "m-2-2c6-2 7-6 7-10c6 1 5 10-1 10z",
  line: "m0-4v7.5",
};
const TUFT = { line: "m-1 0q-1-4-4-6m5 6q0-5-1-9m2 9q0-4 3-7m-1 7q2-3 4-3" };
const RUBBLE = { body: "m-6 0l1-4l4-1l2 5zm8 1l1-3h3l1 3z", line: "m-9 1h3" };

const MOTIFS = {
  trees: motif(PINE, PINE, OAK),
  peaks: motif(
    {
      body: "m-13 2l6-10l2 1l5-12l5 9l2-1l7 13z",
      shade: "m0-19l5 9l2-1l7 13h-11l-3-7l2-5z",
      line: "m-7-8l1 5m-3 2l1-2",
    },
    {
      body: "m-13 2l8-17l5 8l4-5l9 14z",
      shade: "m-5-15l5 8l3 9h-6l-2-6l1-4zm9 3l9 14h-6l-3-7z",
    },
  ),
  grass: motif(
    TUFT,
    TUFT,
    { line: "m-11 0q7-10 15-2m-2-2q5-4 10 3m-14-2l-1 2m4-2l-1 2" },
    {
      body: "m0-6q-3-4 0-8q3 4 0 8zm5 2q-2-4 1-7q2 4-1 7z",
      line: "m0 1v-7m2 7l3-5m-7 5l-3-6",
    },
  ),
  reeds: motif(
    {
      shade: "m-1.3-15h2.6v6h-2.6zm5 3h2.4v5h-2.4z",
      line: "m0 0v-17m3 17l2-13m-7 13q0-6-4-9m-3 10h17m-12 3h8",
    },
    { body: "m-9-2c0-5 18-5 18 0c0 4-18 4-18 0z", line: "m-4-2h5m1-1h3" },
    TUFT,
  ),
  mesas: motif(
    {
      body: "m-11 1l4-5l1-9h9l1 4h2l1 5l5 5z",
      shade: "m0-13h3l1 4h2l1 5l5 5h-10z",
      line: "m-6-9h5m-6 4h6",
    },
    {
      shade: "m-1.5 1v-6q-5 0-5-7h2.5q0 4 2.5 4v-7q1.5-2 3 0v9q2.5 0 2.5-4h2.5q0 7-5 7v4z",
      line: "m-6 1h12",
    },
    RUBBLE,
  ),
  columns: motif(
    { body: "m-3-2v-13h-2v-2h10v2h-2v13h2v2h-10v-2z", shade: "m1-15h2v13h-2z" },
    {
      body: "m-8 0v-13l3 2l2-2v13zm10 0v-6l3-2l2 3v5z",
      shade: "m-4.5-11l1.5-2v13h-1.5z",
      line: "m-10 0h20",
    },
    RUBBLE,
  ),
  rocks: motif(
    { body: "m-11 0q1-14 11-14q9 1 11 14z", shade: "m-5 0q0-9 5-9q5 0 5 9z" },
    { body: "m-8 0l3-11l2 7l3-12l3 11l2-4l3 9z", shade: "m0-16l3 11l2-4l3 9h-7z" },
    RUBBLE,
  ),
  vaults: motif(
    { body: "m-6 0v-17h3v2h1.5v-2h3v2h1.5v-2h3v17z", shade: "m-2.5 0v-5q2.5-4 5 0v5z" },
    { body: "m-4 0v-8q4-6 8 0v8z", line: "m0-8v5m-2-3.5h4m-9 6.5h14" },
    { body: "m-8 0v-8q8-12 16 0v8z", shade: "m-4.5 0v-7q4.5-7 9 0v7z" },
  ),
} satisfies Record<string, Draw>;

export type Motif = keyof typeof MOTIFS;

export function stamp(name: Motif, x: number, y: number, size: number, pick: number): Strokes {
  const { body, shade, line } = MOTIFS[name](size, pick);
  const at = (data?: string) => (data ? `M${x.toFixed(1)} ${y.toFixed(1)}${data}` : "");
  return { body: at(body), shade: at(shade), line: at(line) };
}

export function merged(all: Strokes[]): Strokes {
  const join = (part: keyof Strokes) => all.map((each) => each[part]).join("");
  return { body: join("body"), shade: join("shade"), line: join("line") };
}
