import { Problem, json } from './api.js';
import { startBuildings } from './building.js';
import { showCities, startCities } from './cities.js';
import { startMap } from './city-map.js';
import { startControls } from './controls.js';
import { toast } from './dom.js';
import { drawIcons } from './icons.js';
import { startSearch } from './search.js';
import { startShot } from './shot.js';
import { change, view } from './view.js';

// Whatever the service refuses, wherever it was asked, is shown in its own words.
addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof Problem) {
    event.preventDefault();
    toast(event.reason.message, { failed: true });
  }
});

async function start() {
  drawIcons();
  startControls();
  const cities = await json('cities');
  const asked = cities.find(({ id }) => id === view.city);
  if (asked?.status !== 'ready') {
    if (view.city && !asked) toast('That city is no longer here.', { failed: true });
    change({ city: cities.find(({ status }) => status === 'ready').id, ...(view.city && { at: '', zoom: '' }) });
  }
  await Promise.all([startMap(), startCities()]);
  startSearch();
  startBuildings();
  await startShot();
  if (asked && asked.status !== 'ready') await showCities(asked.id);
}

start();
