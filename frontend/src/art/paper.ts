/** Paper and watercolour, painted once into bitmaps: live filters make zooming slow. */

import { chance } from "./chance";

function paint(size: number, draw: (brush: CanvasRenderingContext2D) => void): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) draw(brush);
  return canvas.toDataURL();
}

function blot(
  brush: CanvasRenderingContext2D,
  x: number,
  y: number,
  r: number,
  rgb: string,
  a: number,
) {
  const fading = brush.createRadialGradient(x, y, 0, x, y, r);
  fading.addColorStop(0, `rgb(${rgb} / ${a})`);
  fading.addColorStop(1, `rgb(${rgb} / 0)`);
  brush.fillStyle = fading;
  brush.fillRect(x - r, y - r, 2 * r, 2 * r);
}

/** Sets `--grain`, a seamless tile of stains and specks to lay over any colour. */
export function layPaper(): void {
  const [size, next] = [480, chance("paper")];
  const grain = paint(size, (brush) => {
    for (let n = 0; n < 70; n++) {
      const [x, y, r] = [next() * size, next() * size, 16 + next() ** 2 * 110];
      for (const across of [-size, 0, size]) {
        for (const down of [-size, 0, size])
          blot(brush, x + across, y + down, r, "140 96 36", 0.045);
      }
    }
    for (let n = 0; n < 7000; n++) {
      brush.fillStyle = `rgb(90 60 20 / ${next() * 0.09})`;
      brush.fillRect(next() * size, next() * size, 1 + next(), 1);
    }
  });
  document.documentElement.style.setProperty("--grain", `url(${grain})`);
}

let washed: string | undefined;

/** The unevenness of a hex of watercolour, whose pigment gathers at the rim. */
export function wash(): string {
  const [r, next] = [160, chance("wash")];
  washed ??= paint(2 * r, (brush) => {
    for (let corner = 0; corner < 6; corner++) {
      const angle = (corner * Math.PI) / 3;
      brush.lineTo(r + r * Math.cos(angle), r + r * Math.sin(angle));
    }
    brush.closePath();
    brush.clip();
    for (let n = 0; n < 110; n++) {
      const [rgb, strength] = n % 3 ? ["255 246 214", 0.17] : ["70 44 14", 0.11];
      blot(brush, next() * 2 * r, next() * 2 * r, 10 + next() * 46, rgb, strength);
    }
    brush.strokeStyle = "rgb(60 36 12 / 0.035)";
    for (let width = 4; width < 50; width += 6) {
      brush.lineWidth = width;
      brush.stroke();
    }
  });
  return washed;
}
