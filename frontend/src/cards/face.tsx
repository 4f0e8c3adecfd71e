/** The face of a card from the packs. Style sheets fold the same face into a tile or a portrait. */

import { chance } from "../art/chance";
import { Words } from "../blocks/text";
import { defaultIcon, Icon, Picture } from "../icons/icon";
import type { Card, Entry, Figure } from "../page";

const HUES = [8, 24, 38, 95, 150, 180, 208, 232, 275, 335];

export function Portrait({ entry }: { entry: Entry | null }) {
  const next = chance(entry?.join("/") ?? "");
  const hue = HUES[Math.floor(next() * HUES.length)];
  const ridge = (level: number) =>
    `M0 60${[0, 14, 30, 48, 64, 82, 100].map((x) => `L${x} ${level + next() * 13}`).join("")}V60z`;
  return (
    <div class="portrait" style={{ "--hue": hue }}>
      <svg class="ridges" viewBox="0 0 100 60" preserveAspectRatio="none" aria-hidden="true">
        <path d={ridge(33)} />
        <path d={ridge(45)} />
      </svg>
      <Picture entry={entry} />
    </div>
  );
}

export function Figures({ figures }: { figures: Figure[] }) {
  if (!figures.length) return null;
  return (
    <ul class="figures">
      {figures.map(({ label, value, most, role }) => {
        const icon = defaultIcon("figure", label.toLowerCase());
        return (
          <li key={label} class={icon && "pictured"} data-tone={role} title={label}>
            {icon && <Icon name={icon} />}
            <b>
              {value}
              {most !== null && <small>/{most}</small>}
            </b>{" "}
            <span class="figure-label">{label}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function Tags({ tags }: { tags: Card["tags"] }) {
  if (!tags.length) return null;
  return (
    <ul class="tags">
      {tags.map(([role, text]) => (
        <li data-role={role}>{text}</li>
      ))}
    </ul>
  );
}

export function Face({ card }: { card: Card }) {
  return (
    <div class="face" data-side={card.name.spans[0]?.role}>
      <div class="face-name">{card.name.text}</div>
      <Portrait entry={card.entry} />
      <Figures figures={card.figures} />
      <div class="face-text">
        <Tags tags={card.tags} />
        {card.rules.map((rule) => (
          <p>
            <Words text={rule} />
          </p>
        ))}
        {card.flavour && <p class="flavour">{card.flavour}</p>}
      </div>
    </div>
  );
}
