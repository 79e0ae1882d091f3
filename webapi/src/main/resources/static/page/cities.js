// The dialog that lists the cities, adds one and follows its job.
import { Problem, json, request, url } from './api.js';
import { $, element } from './dom.js';
import { icon } from './icons.js';
import { change, view } from './view.js';

const STAGES = {
  sending: 'Sending the extract', queued: 'Waiting its turn', fetching: 'Fetching the map', reading: 'Reading the map',
  planning: 'Laying out streets and houses', saving: 'Saving the city',
};
const HOUSES = 7;
let following;

function open(id) {
  if (id !== view.city) change({ city: id, at: '', zoom: '' });
  $('#cities').close();
}

/** A row of houses that goes up as the job goes on. */
function progress({ stage, progress: done }) {
  const houses = Array.from({ length: HOUSES }, (unused, i) =>
    element('img', { src: '/page/icon.svg', alt: '', className: i <= done * HOUSES ? 'built' : '' }));
  const bar = { role: 'progressbar', ariaLabel: 'Progress', ariaValueNow: String(Math.round(done * 100)), ariaValueText: STAGES[stage] };
  return element('div', { className: 'job' }, element('div', bar, ...houses), element('p', {}, `${STAGES[stage]}…`));
}

function tile(status) {
  const { id, name, error, deletable } = status;
  const ready = status.status === 'ready';
  const picture = ready
    ? element('img', { src: url(`cities/${id}/preview.png`, { size: '320x176', density: 4 }), alt: '', loading: 'lazy' })
    : error ? element('p', { className: 'job problem' }, error) : progress(status);
  const face = element(ready ? 'button' : 'div', { className: 'face', onclick: ready ? () => open(id) : null }, picture, element('strong', {}, name));
  const bin = element('button', { className: 'bare bin', ariaLabel: `Delete ${name}`, title: 'Delete', onclick: () => remove(status) }, icon('bin'));
  const item = element('li', { ariaCurrent: String(id === view.city) }, face, deletable && bin);
  item.dataset.id = id;
  return item;
}

/** Jobs run one at a time, so one stream follows them all and leaves the browser's connections to the tiles. */
async function refresh(wanted) {
  const cities = await json('cities');
  $('#city-list').replaceChildren(...cities.map(tile));
  following?.close();
  const job = cities.find(({ id }) => id === wanted)
    ?? cities.find(({ status }) => status === 'generating') ?? cities.find(({ status }) => status === 'queued');
  if (!job) return;
  const events = new EventSource(url(`cities/${job.id}/events`));
  following = events;
  events.onmessage = ({ data }) => {
    const status = JSON.parse(data);
    $(`#city-list [data-id="${CSS.escape(status.id)}"]`)?.replaceWith(tile(status));
    if (status.status === 'ready' || status.status === 'failed') {
      events.close();
      if (status.status === 'ready' && status.id === wanted) open(status.id);
      else refresh();
    }
  };
}

async function reporting(work) {
  $('#cities-problem').textContent = '';
  try {
    await work();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    $('#cities-problem').textContent = problem.message;
    await refresh();
  }
}

function remove({ id, name, status }) {
  if (status === 'ready' && !confirm(`Delete ${name}?`)) return;
  reporting(async () => {
    await request(`cities/${id}`, {}, { method: 'DELETE' });
    if (id === view.city) change({ city: (await json('cities')).find((other) => other.status === 'ready').id, at: '', zoom: '' });
    await refresh();
  });
}

function order(query, body) {
  return reporting(async () => {
    $('#city-list').prepend(tile({ name: query.name, stage: body ? 'sending' : 'queued', progress: 0 }));
    const { id } = await json('cities', { ...query, style: $('#style').value }, { method: 'POST', body });
    await refresh(id);
  });
}

function upload(files) {
  if (!files.length) return;
  const form = new FormData();
  [...files].forEach((file) => form.append('extract', file));
  const words = files[0].name.replace(/(\.(osm|pbf|xml|json|gz|bz2))+$/i, '').replace(/[-_]+/g, ' ').trim().slice(0, 200);
  $('#extract').value = '';
  order({ name: words.replace(/(^| )\p{Ll}/gu, (first) => first.toUpperCase()) }, form);
}

export function showCities(wanted) {
  if (!$('#cities').open) $('#cities').showModal();
  return refresh(wanted);
}

export async function startCities() {
  $('#style').append(...(await json('styles')).map((name) => element('option', {}, name)));
  $('#open-cities').onclick = () => showCities();
  $('#close-cities').onclick = () => $('#cities').close();
  $('#extract').onchange = ({ target }) => upload(target.files);
  $('#fetch').onsubmit = (event) => {
    event.preventDefault();
    const place = $('#place').value.trim();
    order({ place, name: place });
  };
  // A file may be dropped anywhere on the page.
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    $('#drop').classList.add('over');
    if (!$('#cities').open) showCities();
  });
  addEventListener('dragleave', () => $('#drop').classList.remove('over'));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    $('#drop').classList.remove('over');
    upload(event.dataTransfer.files);
  });
}
