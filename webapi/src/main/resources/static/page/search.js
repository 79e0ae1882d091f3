import { json } from './api.js';
import { city, cityPath, map, marks } from './city-map.js';
import { $, debounced, element, newestOnly } from './dom.js';
import { icon } from './icons.js';
import { chosen } from './view.js';

const SHOWN = 7;
let places = [];
let listedFor = '';
let active = 0;

const suggest = newestOnly(async (isNewest) => {
  const q = $('#query').value.trim();
  const found = q ? await json(cityPath('places'), { q, limit: SHOWN, ...chosen(['yaw']) }) : [];
  if (!isNewest()) return;
  [places, listedFor, active] = [found, q, 0];
  list();
});

function list() {
  const open = listedFor !== '' && document.activeElement === $('#query');
  const rows = places.map((place, index) => element(
    'li', { id: `place-${index}`, role: 'option', ariaSelected: String(index === active), onclick: () => go(place) },
    element('span', {}, place.name), element('small', {}, place.kind)));
  const nothing = element('li', { className: 'nothing' }, `Nothing by that name. Try “${city.home}”.`);
  $('#places').replaceChildren(...(rows.length ? rows : [nothing]));
  $('#places').hidden = !open;
  $('#query').ariaExpanded = String(open);
  $('#query').setAttribute('aria-activedescendant', open && rows.length ? rows[active].id : '');
}

function go(place) {
  $('#query').value = place.name;
  listedFor = '';
  marks.clearLayers();
  map.closePopup();
  const pin = L.divIcon({ html: icon('pin'), className: 'pin', iconSize: [28, 36], iconAnchor: [14, 36] });
  L.marker([place.y, place.x], { icon: pin, interactive: false, keyboard: false }).addTo(marks);
  map.setView([place.y, place.x], Math.max(map.getZoom(), city.tiles.maxZoom));
  $('#map').focus();
}

export function startSearch() {
  $('#query').oninput = debounced(80, suggest);
  $('#query').onfocus = suggest;
  $('#query').onblur = list;
  $('#query').onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && places.length) {
      event.preventDefault();
      active = (active + step + places.length) % places.length;
      list();
    } else if (event.key === 'Escape') {
      $('#map').focus();
    }
  };
  // The field keeps the focus, or the list would close before the click lands.
  $('#places').onmousedown = (event) => event.preventDefault();
  $('#search').onsubmit = async (event) => {
    event.preventDefault();
    while (listedFor !== $('#query').value.trim()) await suggest();
    if (places.length) go(places[active]);
  };
}
