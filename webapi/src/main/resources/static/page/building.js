// The card that names the building under a click.
import { map, marks, pixelOf, position } from './city-map.js';
import { $, element, newestOnly } from './dom.js';

function card({ name, address, osmId, type, storeys, heightMetres }) {
  const kind = type.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  // A negative id belongs to a drawing that was never uploaded to OpenStreetMap.
  const mapped = /^(way|relation)\/\d+$/.test(osmId);
  return element('div', { className: 'building' },
    element('h2', {}, name ?? address ?? kind),
    name && address && element('p', {}, address),
    element('p', { className: 'facts' },
      [(name ?? address) && kind, `${storeys} ${storeys === 1 ? 'storey' : 'storeys'}`, `${heightMetres} m`].filter(Boolean).join(' · ')),
    mapped
      ? element('a', { href: `https://www.openstreetmap.org/${osmId}`, target: '_blank', rel: 'noopener' }, `${osmId} on OpenStreetMap`)
      : element('p', { className: 'facts' }, 'Invented: not on OpenStreetMap'));
}

const inspect = newestOnly(async (isNewest, point) => {
  const { building } = await position({ pixel: pixelOf(point) });
  if (!isNewest()) return;
  map.closePopup();
  if (!building) return;
  const outline = L.polygon(building.roof.map(({ x, y }) => [y, x]), { className: 'outline', interactive: false }).addTo(marks);
  L.popup({ closeButton: false, maxWidth: 260, autoPanPadding: [16, 120] })
    .setLatLng(point).setContent(card(building)).on('remove', () => marks.removeLayer(outline)).openOn(map);
});

export function startBuildings() {
  map.on('click', ({ latlng }) => inspect(latlng));
  $('#map').addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target === $('#map')) inspect(map.getCenter());
  });
}
