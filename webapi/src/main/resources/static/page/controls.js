// The dock, the zoom buttons and the keys.
import { json } from './api.js';
import { bounds, centre, cityPath, map, turn } from './city-map.js';
import { $, debounced, toast, whileBusy } from './dom.js';
import { icon } from './icons.js';
import { LOOK, YAWS, change, chosen, view, watch } from './view.js';

const NAMED_HOURS = { dawn: 5, noon: 12, golden: 18.5, dusk: 19.5, night: 22.5 };

function showTime() {
  const hours = $('#time').valueAsNumber;
  const text = `${String(Math.floor(hours)).padStart(2, '0')}:${hours % 1 ? '30' : '00'}`;
  const night = hours < 5 || hours > 19.5;
  $('#time-shown').value = $('#time').ariaValueText = text;
  $('#sky').replaceChildren(icon(night ? 'moon' : 'sun'));
  document.body.classList.toggle('night', night);
}

async function walk() {
  const { at } = (await centre()).shot;
  await json(cityPath('viewer'), { at, ...chosen(LOOK) }, { method: 'POST' });
  toast('The viewer is open, in a window of its own.');
}

function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest('input, select, dialog')) return;
  const action = { q: () => turn(-90), e: () => turn(90), '/': () => $('#query').select() }[event.key.toLowerCase()];
  if (action) {
    event.preventDefault();
    action();
  }
}

export function startControls() {
  const [hour, minute = 0] = view.time.split(':').map(Number);
  $('#time').value = NAMED_HOURS[view.time] ?? hour + minute / 60;
  showTime();
  $('#time').addEventListener('input', showTime);
  $('#time').addEventListener('input', debounced(150, () => change({ time: $('#time-shown').value })));

  const showFacing = () => ($('#facing').value = YAWS[view.yaw]);
  showFacing();
  watch(['yaw'], showFacing);
  $('#turn-left').onclick = () => turn(-90);
  $('#turn-right').onclick = () => turn(90);
  $('#zoom-in').onclick = () => map.zoomIn();
  $('#zoom-out').onclick = () => map.zoomOut();
  $('#zoom-all').onclick = () => map.fitBounds(bounds());
  $('#walk').onclick = whileBusy(walk);
  addEventListener('keydown', shortcut);
}
