/** The regions: each a wash of colour, inked with its terrain. */

import { useMemo } from "preact/hooks";
import rough from "roughjs";
import { chance } from "../art/chance";
import { type Motif, merged, stamp } from "../art/motifs";
import { wash } from "../art/paper";
import { useGame } from "../game";
import { Glyph, usePicture } from "../icons/icon";
import type { MapBlock, Point, Region } from "../page";
import { corners, line, move, neighbours, RADIUS, scaled } from "./geometry";
import { MarkView } from "./places";
import type { Survey } from "./survey";

/** A terrain's icon chooses its scenery, or else its colour does. Any other icon is itself strewn. */
const SCENERY: [Motif, icon: RegExp, colour: string][] = [
  ["trees", /forest|tree|oak|beech/, "green"],
  ["peaks", /mountain|peak|summit/, "blue"],
  ["grass", /grass|wheat|field|hill|plain/, "yellow"],
  ["reeds", /swamp|reed|cattail/, "cyan"],
  ["mesas", /desert|cactus|canyon/, "red"],
  ["columns", /ruin|column|pillar/, "grey"],
  ["rocks", /cave|stala|rock/, "brown"],
  ["vaults", /dungeon|crypt|tomb/, "magenta"],
];

const pen = rough.generator();
const HEX = `${line(corners([0, 0]))}z`;
const INNER_HEX = `${line(corners([0, 0], RADIUS - 4))}z`;
const BORDERS = [1, 2, 3, 4, 5].map((seed) =>
  pen
    .toPaths(pen.polygon(corners([0, 0]), { seed, roughness: 1.1, bowing: 1.2 }))
    .map((path) => path.d)
    .join(""),
);

export function Land({ map, surveys }: { map: MapBlock; surveys: Map<number, Survey> }) {
  const { pictures } = useGame().reply;
  const [fringe, shore] = useMemo(() => {
    const cells = map.regions.flatMap((region) => neighbours(scaled(region.centre)));
    const key = ([x, y]: Point) => `${Math.round(x / 50)} ${Math.round(y / 86.6)}`;
    const unlaid = new Map(cells.map((cell) => [key(cell), cell]));
    for (const region of map.regions) unlaid.delete(key(scaled(region.centre)));
    const outer = map.regions
      .map((region) => scaled(region.centre))
      .filter((centre) => neighbours(centre).some((cell) => unlaid.has(key(cell))));
    return [[...unlaid.values()], outer].map((each) =>
      each.map((cell) => `${line(corners(cell))}z`).join(""),
    );
  }, [map.regions]);
  return (
    <g>
      <defs>
        <image
          id="wash"
          href={wash()}
          x={-RADIUS}
          y={-RADIUS}
          width={2 * RADIUS}
          height={2 * RADIUS}
        />
        <clipPath id="hex">
          <path d={HEX} />
        </clipPath>
        <pattern
          id="hatching"
          width="9"
          height="9"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(40)"
        >
          <path d="M0 0h9v9h-9z" fill="#2b0f33" opacity="0.22" />
          <path d="M0 0h2v9h-2z" fill="#2b0f33" opacity="0.3" />
        </pattern>
      </defs>
      <path class="fringe" d={fringe} />
      {[64, 34, 12].map((width) => (
        <path key={width} class="near halo" d={shore} stroke-width={width} />
      ))}
      {map.regions.map((region) => {
        const survey = surveys.get(region.id);
        const icon = pictures[region.terrain_entry?.join("/") ?? ""]?.icon ?? null;
        return survey && <RegionView key={region.id} region={region} survey={survey} icon={icon} />;
      })}
    </g>
  );
}

function RegionView({
  region,
  survey,
  icon,
}: {
  region: Region;
  survey: Survey;
  icon: string | null;
}) {
  const { id, colour, terrain, hold } = region;
  const hostile = hold?.hostile;
  const [own, land] = [usePicture(region.entry), usePicture(region.terrain_entry)];
  const art = own.art || land.art;
  const drawing = useMemo(() => {
    const next = chance(`scenery ${id}`);
    const motif = SCENERY.find(([, named, hue]) => (icon ? named.test(icon) : hue === colour))?.[0];
    const { name, scenery } = survey;
    const stamps = scenery.map(([x, y]) =>
      stamp(motif ?? "grass", x, y + 6, 0.78 + next() * 0.3, terrain ? next() : 0),
    );
    const { body, shade, line } = merged(stamps);
    return (
      <>
        <path class="ground" d={HEX} />
        <use class="near" href="#wash" transform={`rotate(${60 * (id % 6)})`} />
        <g class="near scenery">
          {art ? (
            <image
              href={art}
              x={-RADIUS}
              y={-RADIUS}
              width={2 * RADIUS}
              height={2 * RADIUS}
              preserveAspectRatio="xMidYMid slice"
              clip-path="url(#hex)"
              opacity="0.5"
            />
          ) : icon && !motif ? (
            scenery.map(
              ([x, y], n) =>
                n % 2 === 0 && <Glyph class="shade" name={icon} size={16} x={x} y={y} />,
            )
          ) : (
            <>
              <path class="body" d={body} />
              <path class="shade" d={shade} />
              <path class="pen" d={line} />
            </>
          )}
        </g>
        {hostile && <path d={HEX} fill="url(#hatching)" />}
        {hostile !== undefined && <path class={`hold ${hostile ? "hostile" : ""}`} d={INNER_HEX} />}
        <path class="border" d={BORDERS[id % BORDERS.length]} />
        {name?.lines.map((words, n) => (
          <text
            class="near region-name"
            x={name.at[0]}
            y={name.at[1] + (n - (name.lines.length - 1) / 2 + 0.28) * name.size * 0.95}
            font-size={name.size}
          >
            {words}
          </text>
        ))}
      </>
    );
  }, [id, colour, terrain, survey, icon, art, hostile]);
  return (
    <g
      class={`region ${region.entered ? "" : "unwalked"}`}
      data-colour={terrain ? colour : "home"}
      transform={move(scaled(region.centre))}
    >
      {hold && <title>{`${region.name}: ${hold.name}`}</title>}
      {drawing}
      {hold && (
        <MarkView mark={{ ...hold, kind: hostile ? "threat" : "holding" }} at={survey.banner} />
      )}
    </g>
  );
}
