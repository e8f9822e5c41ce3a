import { t } from "../messages";

export const percent = (part: number, whole: number) =>
  whole > 0 ? `${((100 * part) / whole).toFixed(1)}%` : "–";

/** A length of time, as roughly as an estimate deserves. */
export function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 1) return t("under-a-minute");
  return minutes < 100
    ? t("minutes", { minutes })
    : t("hours", { hours: Math.round(minutes / 60) });
}

export const size = (megabytes: number) =>
  megabytes < 1000 ? `${megabytes} MB` : `${(megabytes / 1000).toFixed(1)} GB`;
