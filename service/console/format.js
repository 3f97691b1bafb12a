// Numbers and times, as the console writes them. Times are in the browser's zone.

const written = (options) => {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (time) => format.format(new Date(time));
};

export const day = written({ dateStyle: "full" });
export const clock = written({ timeStyle: "medium" });
export const moment = written({ dateStyle: "short", timeStyle: "short" });

export const seenAt = (crop) => crop.captured_at ?? crop.enrolled_at;

export const decimal = (value) => value.toFixed(2).replace("-", "−");

export const percent = (share) => `${Number((100 * share).toPrecision(3))}%`;

const counted = (one, many) => (count) => `${count.toLocaleString()} ${count === 1 ? one : many}`;

export const crops = counted("crop", "crops");
export const identities = counted("identity", "identities");
