// What every page needs: asking the server, and showing what it refused.

export const $ = (selector) => document.querySelector(selector);

/** An element. Strings among the children become text, never markup. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

export const refusal = (message, hint) => new Refusal([{ message, hint }]);

/** The server's reply: to a GET, or with a body to a POST. Throws a Refusal. */
export async function ask(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  const response = await fetch(path, body && { ...post, body: JSON.stringify(body) }).catch(() => {
    const hint = "Check that it is still running, and that you are on its network.";
    throw Object.assign(refusal("the app is not answering", hint), { unanswered: true });
  });
  if (response.ok) return response.json();
  if (response.status === 422) throw new Refusal((await response.json()).problems);
  if (response.status === 413) throw refusal("this is too large", "Keep it under 5 MB.");
  throw refusal("something went wrong in the app", "The window that it runs in has the details.");
}

const inCode = (text) =>
  text.split("`").map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));

/** Fill a box with an error's problems, or empty it. `place` gives what goes before each. */
export function showProblems(box, error, place = ({ line }) => (line ? `Line ${line}: ` : "")) {
  if (error && !(error instanceof Refusal)) throw error;
  const lines = (error?.problems ?? []).slice(0, 50).map((problem) => {
    const { message, hint } = problem;
    const sentence = message[0].toUpperCase() + message.slice(1).replace(/\.?$/, ".");
    return make(
      "p",
      {},
      place(problem),
      make("strong", {}, ...inCode(sentence)),
      " ",
      ...inCode(hint),
    );
  });
  box.replaceChildren(...lines);
}

/**
 * Runs `job` one call at a time. Calls made meanwhile become one more run afterward, so the last
 * state is always shown and no queue builds up. The job is given a test for being outdated.
 */
export function latest(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job(() => wanted);
      }
    } finally {
      running = false;
    }
  };
}

export function afterPause(milliseconds, action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
