// What is being looked at. The address bar holds whatever differs from the defaults.
const DEFAULTS = {
  city: '', at: '', zoom: '', yaw: '45', time: '15:00', season: 'summer', weather: 'clear', look: 'cel', palette: '',
  shot: 'false', size: '640x360', scale: '2', cutaway: 'auto', life: 'true', lens: 'false', labels: 'false', credit: 'false',
};
export const YAWS = { 45: 'SE', 135: 'NE', 225: 'NW', 315: 'SW' };
/** The shot options that the map's tiles share. */
export const LOOK = ['yaw', 'time', 'season', 'weather', 'look', 'palette'];

const watchers = [];
export const view = fromAddress();

function fromAddress() {
  const typed = new URLSearchParams(location.hash.slice(1));
  const read = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, typed.get(name) ?? DEFAULTS[name]]));
  return Object.hasOwn(YAWS, read.yaw) ? read : { ...read, yaw: DEFAULTS.yaw };
}

/** Those of the names whose values are not the defaults. */
export function chosen(names) {
  return Object.fromEntries(names.filter((name) => view[name] !== DEFAULTS[name]).map((name) => [name, view[name]]));
}

export function change(values) {
  const changed = Object.keys(values).filter((name) => view[name] !== String(values[name]));
  changed.forEach((name) => (view[name] = String(values[name])));
  const address = new URLSearchParams(chosen(Object.keys(DEFAULTS))).toString();
  history.replaceState(null, '', `#${address.replaceAll('%2C', ',').replaceAll('%3A', ':')}`);
  watchers.filter(({ names }) => names.some((name) => changed.includes(name))).forEach(({ work }) => work());
}

export function watch(names, work) {
  watchers.push({ names, work });
}

// Only a person's edit fires this; the page's own changes replace the address silently.
addEventListener('hashchange', () => location.reload());
