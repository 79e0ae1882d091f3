// The Leaflet map. Its "latitude" and "longitude" are the y and x of a map pixel at the last zoom.
import { json, url } from './api.js';
import { $, debounced, newestOnly, toast } from './dom.js';
import { LOOK, change, chosen, view, watch } from './view.js';

const ENLARGED_ZOOMS = 2;
const TILE_RETRIES = 3;

const crs = L.extend({}, L.CRS.Simple);
const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
export const map = L.map('map', {
  crs, attributionControl: false, zoomControl: false, fadeAnimation: false, zoomAnimation: !calm, maxBoundsViscosity: 0.8,
});
/** Outlines and pins, which hold for one city from one side. */
export const marks = L.layerGroup().addTo(map);
export let city;
let layers = [];
let placed = false;

export const cityPath = (rest) => `cities/${encodeURIComponent(view.city)}/${rest}`;
export const position = (query) => json(cityPath('position'), { ...chosen(['yaw']), ...query });
export const pixelOf = ({ lat, lng }) => `${lng.toFixed(1)},${lat.toFixed(1)}`;
export const nativeZoom = () => Math.min(map.getZoom(), city.tiles.maxZoom);

/** The middle of the map, with the shot options that aim at it. */
export const centre = () => position({ pixel: pixelOf(map.getCenter()), zoom: nativeZoom() });

export function bounds() {
  const { width, height } = city.tiles.yaws[view.yaw];
  return L.latLngBounds([0, 0], [height, width]);
}

/** Shows the view's city from its side, at its place and zoom. */
const place = newestOnly(async (isNewest) => {
  placed = false;
  const shown = city?.id === view.city ? city : await json(`cities/${encodeURIComponent(view.city)}`);
  const at = await position({ at: view.at }).catch((problem) => {
    toast(problem.message, { failed: true });
    return position({});
  });
  if (!isNewest()) return;
  city = shown;
  const { maxZoom } = city.tiles;
  const zoom = Number.parseInt(view.zoom, 10);
  $('#city-name').textContent = city.name;
  document.title = `${city.name} · Rowhome`;
  marks.clearLayers();
  map.closePopup();
  layers.splice(0).forEach((layer) => layer.remove());
  crs.transformation = new L.Transformation(2 ** -maxZoom, 0, 2 ** -maxZoom, 0);
  map.setMaxBounds(null);
  Object.assign(map.options, { minZoom: 0, maxZoom: maxZoom + ENLARGED_ZOOMS });
  map.setView([at.y, at.x], Number.isNaN(zoom) ? maxZoom - 1 : zoom, { reset: true });
  map.setMaxBounds(bounds().pad(0.5));
  placed = true;
  paint();
  map.fire('placed');
});

/** The old tiles stay under the new ones until those have all come, so that a change of light does not flash. */
function paint() {
  if (!placed) return;
  const { size, maxZoom } = city.tiles;
  const layer = L.tileLayer(url(cityPath('tiles/{z}/{x}/{y}.png'), { ...chosen(LOOK), background: 'transparent' }), {
    tileSize: size, maxNativeZoom: maxZoom, maxZoom: maxZoom + ENLARGED_ZOOMS, bounds: bounds(), updateWhenZooming: false,
  });
  layers.splice(1).forEach((unfinished) => unfinished.remove());
  layers.push(layer);
  layer.on('loading', () => ($('#drawing').hidden = false));
  layer.on('load', () => {
    if (layer !== layers.at(-1)) return;
    $('#drawing').hidden = true;
    layers.splice(0, layers.length - 1).forEach((old) => old.remove());
  });
  layer.on('tileerror', ({ tile }) => retry(tile));
  layer.addTo(map);
}

function retry(tile) {
  tile.retries = (tile.retries ?? 0) + 1;
  if (tile.retries <= TILE_RETRIES) {
    setTimeout(() => tile.isConnected && tile.setAttribute('src', tile.src), 1000 * tile.retries);
  } else {
    toast('Part of the map could not be drawn.', { failed: true });
  }
}

const remember = newestOnly(async (isNewest) => {
  if (!placed) return;
  const zoom = map.getZoom();
  const { lat, lon } = await centre();
  if (isNewest() && placed) change({ at: `${lat.toFixed(6)},${lon.toFixed(6)}`, zoom });
});

export async function turn(degrees) {
  await remember();
  change({ yaw: (Number(view.yaw) + degrees + 360) % 360 });
}

export function startMap() {
  map.on('moveend', debounced(100, remember));
  watch(['city', 'yaw'], place);
  watch(LOOK.filter((name) => name !== 'yaw'), paint);
  return place();
}
