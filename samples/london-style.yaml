# rowhome generate london.osm.pbf --style samples/london-style.yaml -o london.city
# Stock brick and Portland stone under slate, as changes to a built-in style.
name: london
extends: old-europe

ramps:
  ochre: ["433a4e", "685a5a", "8a7663", "a68e6a", "bda475", "d2bb88", "e6d3a3"]

streets:
  keep-left: true

props:
  iron: iron
  sign: iron

signs:
  trades:
    cafe: [Cafe, Sandwiches, Tea Rooms]
    restaurant: [Fish & Chips, Curry House, Chop House]
    bar: [The Crown, The Swan, Red Lion]
    general: [Newsagent, Chemist, Books]

buildings:
  cottage:
    windows: [small-panes]
    heads: [lintel, arch]
    walls: {plaster: null, rubble: null, brick: [ochre, ochre, brick-dark, white]}
    roofs: {pantiles: [brownstone], slates: [slate, slate, granite]}
    trim: [white]
    features: {shutters: 0, overhang: 0, quoins: 0}
  town-house:
    sizes: {floor-px: 6, window-texels: 15}
    windows: [small-panes, sash]
    heads: [lintel, keystone, surround]
    doors: [fanlight, fanlight, pediment]
    cornices: [dentil, stone]
    roof-shapes: [mansard, flat, gabled]
    walls: {glazed-tiles: null, plaster: [white], brick: [ochre, ochre, ochre, brownstone, brick-dark, brick]}
    roofs: {pantiles: null, slates: [slate, slate, granite], coating: [granite, slate]}
    trim: [white]
    paint: [iron, iron, blue, red, green]
    features: {shutters: 0, overhang: 0, balconies: 0.15, quoins: 0.15, stone-base: 0.5, railings: 1, dormers: 0.8}
  mansion-block:
    sizes: {window-texels: 19}
    windows: [small-panes, sash]
    roof-shapes: [mansard, mansard, flat]
    walls: {plaster: null, ashlar: [white, white, stucco, concrete], brick: [brick, ochre]}
    roofs: {pantiles: null, slates: [slate, granite], seams: [silver], coating: [granite, concrete]}
    features: {balconies: 0.1, piers: 0.6, all-round: 0.7}
  outbuilding:
    roofs: {pantiles: null, slates: [slate]}
  works:
    walls: {plaster: null, brick: [ochre, brick-dark]}
    roofs: {pantiles: null, slates: [slate]}
  church:
    roofs: {pantiles: null, slates: [slate], seams: [silver, teal]}
  palace:
    walls: {plaster: null}
    roofs: {pantiles: null, seams: [silver, teal]}
