/** A network whose every packet the test moves by hand, to and from a real server. */

const LOST = { ok: false, status: 0, body: {} };

/** Lets the code that was waiting for an answer run until it waits again. */
export const settled = () => new Promise(setImmediate);

export class Link {
  /** Requests on their way to the server, and answers on their way back. */
  packets = [];
  /** The latest save that the server has shown. Requests reach it one at a time. */
  cloudSave = null;
  #cookies = new Map();

  constructor(url) {
    this.url = url;
  }

  /** Asks the server, reliably. */
  async ask(method, path, text) {
    const response = await fetch(`${this.url}/api/v1/${path}`, {
      method,
      body: text,
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": this.#cookies.get("csrftoken") ?? "",
        Cookie: [...this.#cookies].map((pair) => pair.join("=")).join("; "),
      },
    });
    for (const line of response.headers.getSetCookie())
      this.#cookies.set(...line.split(";")[0].split("="));
    const answer = { ok: response.ok, status: response.status, body: await response.json() };
    if (!answer.ok && answer.status !== 409) throw new Error(JSON.stringify([path, answer]));
    if (answer.body.slot) this.cloudSave = structuredClone(answer.body);
    return answer;
  }

  /** What a page calls in place of `fetch`. Once the page has closed, it hears nothing more. */
  requestFor(page) {
    return (method, path, body) =>
      new Promise((resolve) => {
        const reply = (answer) => page.isOpen && resolve(answer);
        this.packets.push({ request: [method, path, JSON.stringify(body)], reply });
      });
  }

  /** Moves one packet on, in any order. */
  async move(index, fate) {
    const [packet] = this.packets.splice(index % this.packets.length, 1);
    if (!packet) return;
    const { request, answer, reply } = packet;
    const unheard = { request, reply: () => {} };
    if (fate === "dropped" || fate === "late") reply(LOST);
    else if (answer) reply(answer);
    else if (fate === "answered") reply(await this.ask(...request));
    else if (fate === "unanswered") await this.ask(...request).then(() => reply(LOST));
    else this.packets.push({ answer: await this.ask(...request), reply });
    if (request && (fate === "repeated" || fate === "late")) this.packets.push(unheard);
    await settled();
  }

  /** A good spell: everything arrives, in order. */
  async drain() {
    await settled();
    for (let moved = 0; this.packets.length; moved++) {
      if (moved > 300) throw new Error("The devices never stop talking.");
      await this.move(0, "answered");
    }
  }
}

export const FATES = ["answered", "slow", "dropped", "unanswered", "late", "repeated"];
