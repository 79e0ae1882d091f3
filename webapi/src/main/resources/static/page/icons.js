// Icons are drawn as the city is: on a grid, a row of pixels to a word.
const ICONS = {
  wordmark:
    '####...###..#...#.#...#..###..#...#.##### #...#.#...#.#...#.#...#.#...#.##.##.#.... #...#.#...#.#...#.#...#.#...#.#.#.#.#.... ' +
    '####..#...#.#.#.#.#####.#...#.#.#.#.####. #.#...#...#.#.#.#.#...#.#...#.#...#.#.... #..#..#...#.##.##.#...#.#...#.#...#.#.... ' +
    '#...#..###..#...#.#...#..###..#...#.#####',
  search: '.####... #....#.. #....#.. #....#.. #....#.. .#####.. .....##. ......##',
  down: '##### .###. ..#..',
  plus: '...#... ...#... ...#... ####### ...#... ...#... ...#...',
  minus: '#######',
  whole: '###.### #.....# #.....# ....... #.....# #.....# ###.###',
  close: '#.....# .#...#. ..#.#.. ...#... ..#.#.. .#...#. #.....#',
  left: '..#...... .##...... #######.. .##....#. ..#.....# ........# .......#. ...####..',
  right: '......#.. ......##. ..####### .#....##. #.....#.. #........ .#....... ..####...',
  sun: '....#.... .#.....#. ...###... ..#####.. #.#####.# ..#####.. ...###... .#.....#. ....#....',
  moon: '...###... ..##..... .###..... .###..... .###..... .####...# .######## ..######. ...####..',
  camera: '...###... ######### ###...### ##..#..## ##..#..## ###...### #########',
  walk: '...##.. ...##.. ....... .####.. #.##.## ..##... ..#.#.. .#..#.. ##..##.',
  download: '...#... ...#... .#####. ..###.. ...#... #.....# #######',
  upload: '...#... ..###.. .#####. ...#... ...#... #.....# #######',
  pin: '..###.. .#####. ###.### ##...## ###.### .#####. .#####. ..###.. ...#...',
  bin: '..###.. ####### ....... .#####. .#.#.#. .#.#.#. .#####.',
};
const SVG = 'http://www.w3.org/2000/svg';
const SCREEN_PIXELS = 2;

export function icon(name) {
  const rows = ICONS[name].split(' ');
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `0 0 ${rows[0].length} ${rows.length}`);
  svg.setAttribute('width', rows[0].length * SCREEN_PIXELS);
  svg.setAttribute('height', rows.length * SCREEN_PIXELS);
  svg.setAttribute('aria-hidden', 'true');
  svg.classList.add('icon');
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`));
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', runs.join(''));
  return svg;
}

export function drawIcons() {
  document.querySelectorAll('[data-icon]').forEach((holder) => holder.prepend(icon(holder.dataset.icon)));
}
