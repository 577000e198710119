// The server writes times in UTC. Here they become the reader's own.

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "always" });

/** @param {string} moment */
export function localTime(moment) {
  const date = new Date(moment);
  return date.toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** @param {string} moment */
export const minutesUntil = (moment) => (Date.parse(moment) - Date.now()) / 60000;

/** @param {string} moment */
export function fromNow(moment) {
  const minutes = minutesUntil(moment);
  if (minutes < 1) return "any moment now";
  if (minutes < 120) return RELATIVE.format(Math.round(minutes), "minute");
  if (minutes < 48 * 60) return RELATIVE.format(Math.round(minutes / 60), "hour");
  return RELATIVE.format(Math.round(minutes / (24 * 60)), "day");
}
