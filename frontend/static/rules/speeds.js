/** Flow's grace period and step, in milliseconds. */
export const SPEEDS = { gentle: [20000, 8000], steady: [12000, 5000], quick: [8000, 3000] };
