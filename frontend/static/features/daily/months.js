/** Months are written "2027-01" and days "2027-01-31", so that both sort as text. */

/** @type {(month: string, months: number, day: number) => Date} */
const dateIn = (month, months, day) =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months, day));

/** @type {(day: string) => string} */
export const monthOf = (day) => day.slice(0, 7);

/** @type {(month: string, months: number) => string} */
export const addMonths = (month, months) => monthOf(dateIn(month, months, 1).toISOString());

/**
 * A month's days in weeks from Monday, with "" where a day belongs to another month.
 * @param {string} month
 */
export function weeksOf(month) {
  const blanks = (dateIn(month, 0, 1).getUTCDay() + 6) % 7;
  const length = dateIn(month, 1, 0).getUTCDate();
  return Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = dateIn(month, 0, 7 * week + weekday - blanks + 1).toISOString();
      return monthOf(day) === month ? day.slice(0, 10) : "";
    }),
  );
}
