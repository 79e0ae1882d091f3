import { $ } from './dom.js';

const SIGNED_IN = 'rowhome-signed-in';

/** What the service refused, in its own words. */
export class Problem extends Error {}

export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== '' && value != null);
  const text = new URLSearchParams(given).toString().replaceAll('%2C', ',').replaceAll('%3A', ':');
  return `/api/v1/${path}${text && '?'}${text}`;
}

export async function request(path, query, init) {
  const response = await fetch(url(path, query), init).catch(() => {
    throw new Problem('The service cannot be reached.');
  });
  if (response.status === 401) {
    await signIn();
    return request(path, query, init);
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({ detail: `The service answered ${response.status}.` }));
    throw new Problem(problem.detail);
  }
  return response;
}

export const json = async (path, query, init) => (await request(path, query, init)).json();

export const needsToken = () => localStorage.getItem(SIGNED_IN) !== null;

let signingIn;

function signIn() {
  signingIn ??= new Promise((resolve) => {
    const dialog = $('#sign-in');
    dialog.oncancel = (event) => event.preventDefault();
    dialog.onsubmit = async (event) => {
      event.preventDefault();
      const headers = { Authorization: `Bearer ${encodeURI($('#token').value.trim())}` };
      if ((await fetch(url('session'), { method: 'POST', headers })).ok) {
        localStorage.setItem(SIGNED_IN, '');
        dialog.close();
        signingIn = undefined;
        resolve();
      } else {
        $('#sign-in .problem').textContent = 'That is not the token.';
      }
    };
    dialog.showModal();
  });
  return signingIn;
}
