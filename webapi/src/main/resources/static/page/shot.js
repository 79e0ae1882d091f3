// The panel that frames a shot on the middle of the map, and hands it over.
import { json, needsToken, request, url } from './api.js';
import { centre, city, cityPath, map, nativeZoom } from './city-map.js';
import { $, debounced, element, newestOnly, toast, whileBusy } from './dom.js';
import { LOOK, change, chosen, view, watch } from './view.js';

const GIF_SECONDS = 3;
const OWN = ['size', 'scale', 'life', 'lens', 'labels', 'credit'];
const CHOICES = { weather: 'Weather', season: 'Season', look: 'Look', cutaway: 'Cutaway' };

async function options() {
  const { shot } = await centre();
  return { ...shot, ...chosen([...LOOK, ...OWN, 'cutaway']), scale: view.scale };
}

const develop = newestOnly(async (isNewest) => {
  if (view.shot !== 'true') return;
  $('#print').ariaBusy = 'true';
  try {
    const query = await options();
    const picture = await (await request(cityPath('preview.png'), query)).blob();
    if (!isNewest()) return;
    URL.revokeObjectURL($('#preview').src);
    $('#preview').src = URL.createObjectURL(picture);
    const token = needsToken() ? ' -H "Authorization: Bearer $ROWHOME_TOKEN"' : '';
    $('#curl').value = `curl -f${token} -o shot.png '${location.origin}${url(cityPath('preview.png'), query)}'`;
  } finally {
    if (isNewest()) $('#print').ariaBusy = 'false';
  }
});

function layOut() {
  const open = view.shot === 'true';
  $('#shot').hidden = $('#viewfinder').hidden = !open;
  $('#open-shot').ariaExpanded = String(open);
  document.body.classList.toggle('framing', open);
  map.invalidateSize();
  const [width, height] = view.size.split('x').map((side) => side * 2 ** (map.getZoom() - nativeZoom()));
  Object.assign($('#viewfinder').style, { width: `${width}px`, height: `${height}px` });
}

async function download(file, query) {
  const content = await (await request(cityPath(file), query)).blob();
  const name = city.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  const link = element('a', { href: URL.createObjectURL(content), download: `${name}.${file.split('.')[1]}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copyCommand() {
  $('#curl').select();
  // The clipboard is closed to pages that come over plain HTTP from another machine.
  const copied = await navigator.clipboard?.writeText($('#curl').value).then(() => true, () => false);
  toast(copied ? 'Copied the curl line.' : 'The curl line is selected; copy it with the keyboard.');
}

function choice(name, title, values, label = (value) => value) {
  return element('fieldset', {}, element('legend', {}, title), element('div', { className: 'segments' },
    ...values.map((value) => element('label', {}, element('input', { type: 'radio', name, value }), element('span', {}, label(value))))));
}

async function fillForm(form) {
  const [known, palettes] = await Promise.all([json('shot-options'), json('palettes')]);
  $('#choices').append(
    ...Object.entries(CHOICES).map(([name, title]) => choice(name, title, known.find((option) => option.name === name).values.split('|'))),
    choice('scale', 'Pixels', ['1', '2', '3', '4'], (value) => `${value}×`));
  form.elements.palette.append(...palettes.map((name) => element('option', {}, name)));
  for (const name of [...Object.keys(CHOICES), 'palette', ...OWN]) {
    const field = form.elements[name];
    Object.assign(field, field.type === 'checkbox' ? { checked: view[name] === 'true' } : { value: view[name] });
  }
  form.onchange = ({ target }) => change({ [target.name]: target.type === 'checkbox' ? target.checked : target.value });
}

function close() {
  change({ shot: false });
  $('#open-shot').focus();
}

export async function startShot() {
  await fillForm($('#shot-options'));
  $('#open-shot').onclick = () => {
    map.closePopup();
    change({ shot: true });
    $('#get-png').focus();
  };
  $('#close-shot').onclick = close;
  $('#shot').onkeydown = ({ key }) => key === 'Escape' && close();
  $('#get-png').onclick = whileBusy(async () => download('preview.png', await options()));
  $('#get-gif').onclick = whileBusy(async () => download('preview.gif', { ...(await options()), lens: '', scale: Math.min(view.scale, 2), duration: GIF_SECONDS }));
  $('#get-glb').onclick = whileBusy(() => download('export.glb'));
  $('#copy-curl').onclick = copyCommand;

  const redevelop = debounced(150, develop);
  watch(['shot', 'size'], layOut);
  watch(['shot', 'cutaway', ...LOOK, ...OWN], redevelop);
  map.on('zoomend', layOut).on('moveend placed', redevelop);
  layOut();
  redevelop();
}
