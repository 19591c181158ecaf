/** @import { Answer } from "./api.js" */

/** @type {Map<string, {answer: Answer, until: number}>} */
const refusals = new Map();

/**
 * Asks the server, unless it has said to wait before asking this again. Meanwhile that answer stands.
 * @type {(question: string, ask: () => Promise<Answer>) => Promise<Answer>}
 */
export async function unlessToldToWait(question, ask) {
  const refusal = refusals.get(question);
  if (refusal && Date.now() < refusal.until) return refusal.answer;
  const answer = await ask();
  // The wait that comes with a 503 is only a guess, and would cost a finish its time.
  if (answer.status === 429)
    refusals.set(question, { answer, until: Date.now() + 1000 * answer.body.retry_after });
  return answer;
}
