export const $ = (selector) => document.querySelector(selector);

/** Strings become text nodes, never markup: the map's names are other people's text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

let toastTimer;

export function toast(message, { failed = false } = {}) {
  $('#toast').textContent = message;
  $('#toast').classList.toggle('failed', failed);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $('#toast').replaceChildren(), failed ? 8000 : 4000);
}

/** A click handler that marks its button as busy until the work ends. */
export function whileBusy(work) {
  return async ({ currentTarget: button }) => {
    if (button.ariaBusy === 'true') return;
    button.ariaBusy = 'true';
    try {
      await work();
    } finally {
      button.ariaBusy = 'false';
    }
  };
}

export function debounced(milliseconds, work) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}

/** Gives each call a test of whether it is still the newest, so that a slow answer cannot replace a later one. */
export function newestOnly(work) {
  let calls = 0;
  return (...values) => {
    const call = ++calls;
    return work(() => call === calls, ...values);
  };
}
