# Plaster and stone under tiled roofs, on narrow streets. docs/styles.md explains the keys.
name: old-europe
extends: philadelphia
replace: [buildings, signs]

ramps:
  ochre: ["4d3f50", "7f625a", "a9815c", "c99c5e", "e3b866", "f1cb7c", "fce09b"]
  rose: ["4a3a55", "7a5669", "a37076", "c38985", "dea396", "edb8a4", "facfb6"]
  terracotta: ["40263f", "683646", "8b4545", "ab5543", "c56843", "d97f4c", "ec9d5e"]

streets:
  width-metres: {primary: 9, secondary: 7.5, tertiary: 6.5, residential: 5.6}
  lane-metres: 2.9
  centre-line: white
  sidewalk-surface: pavers
  little-street-metres: 5.7
  little-sidewalk-surface: pavers
  sidewalk-metres: 2.4
  corner-radius-metres: 2

infill:
  street: {width-metres: [7, 8.5, 10, 12], depth-metres: [11, 12], storeys: [3, 4, 4, 5], shop-share: 0.15}
  little-street: {width-metres: [5, 6, 7], depth-metres: [8, 10], storeys: [2, 3, 3]}
  main-street: {width-metres: [12, 16, 20], depth-metres: [13, 14], storeys: [5, 5, 6], shop-share: 0.8}

props:
  planted: 0.3
  iron: green
  sign: blue
  sign-corner-px: 0

signs:
  flags: [banner]
  advertisements: []
  trades:
    cafe: [Cafe, Espresso]
    restaurant: [Bistro, Pizza, Grill]
    bar: [Bar]
    boutique: [Boutique]
    salon: [Salon]

buildings:
  cottage:
    weight: 5
    uses: [unknown, house, retail, shed]
    fits: {height-metres: [0, 9.5], area-square-metres: [25, 220]}
    storeys: [2]
    sizes: {storey-px: 54, floor-px: 3, bay-texels: 38, window-texels: 13, window-px: 25}
    windows: [casement]
    heads: [surround, lintel]
    doors: [transom]
    cornices: [none, corbelled]
    roof-shapes: [gabled, gabled, hipped, half-hipped]
    walls: {plaster: [white, stucco, ochre, rose], rubble: [stone, granite]}
    roofs: {pantiles: [terracotta, terracotta, brick-orange, brownstone]}
    trim: [stone, granite]
    paint: [green, blue, teal, wood, red]
    features: {shutters: 0.85, window-boxes: 0.5, chimneys: 1, ivy: 0.3, overhang: 1, plinth: 0.7, quoins: 0.3,
      corner-store: 0.2, downpipes: 0.8, worn: 0.3, own-colour: 0.8, rear-balcony: 0.3}
  town-house:
    weight: 7
    uses: [unknown, house, apartments, retail, hotel]
    fits: {height-metres: [8, 21], area-square-metres: [20, 300]}
    storeys: [3, 4, 4, 3, 5]
    sizes: {storey-px: 62, floor-px: 3, bay-texels: 32, window-texels: 14, window-px: 38}
    windows: [casement]
    heads: [surround, surround, hood]
    doors: [double, transom]
    cornices: [stone]
    roof-shapes: [hipped, gabled, hipped]
    walls: {plaster: [white, white, white, stucco, stucco, ochre, rose, terracotta], glazed-tiles: [blue, blue, teal]}
    roofs: {pantiles: [terracotta, terracotta, terracotta, brick-orange, brick]}
    trim: [granite, stone, white]
    paint: [green, green, blue, red, teal, wood]
    features: {balconies: 0.6, shutters: 0.45, window-boxes: 0.45, chimneys: 0.8, dormers: 0.25, overhang: 1,
      plinth: 1, string-courses: 0.5, quoins: 0.4, ivy: 0.08, corner-store: 0.6, shops: 0.25, downpipes: 0.8,
      worn: 0.3, own-colour: 0.8, rear-balcony: 0.3}
  mansion-block:
    weight: 5
    uses: [unknown, apartments, hotel, office, retail, school, hospital]
    fits: {height-metres: [12, 34], area-square-metres: [200, 9000]}
    storeys: [5, 5, 4, 6]
    sizes: {storey-px: 68, floor-px: 3, bay-texels: 36, window-texels: 17, window-px: 40}
    windows: [casement]
    heads: [hood, surround, keystone]
    doors: [portal, double]
    cornices: [stone, bracketed]
    roof-shapes: [mansard, hipped, hipped]
    walls: {ashlar: [stone, white, stucco, concrete], plaster: [white, stucco, ochre], brick: [brick-orange]}
    roofs: {pantiles: [terracotta, terracotta, terracotta, brick, brick-orange, brownstone], slates: [slate, slate]}
    trim: [white, stone]
    paint: [green, iron, wood, blue]
    features: {balconies: 0.5, dormers: 0.9, chimneys: 1, stone-base: 0.8, string-courses: 1, quoins: 0.5,
      window-boxes: 0.25, corner-store: 0.6, shops: 0.35, downpipes: 0.7, flag: 0.15}
  outbuilding:
    weight: 3
    uses: [unknown, shed, canopy]
    fits: {height-metres: [0, 5], area-square-metres: [0, 40]}
    storeys: [1]
    sizes: {storey-px: 48, floor-px: 0, bay-texels: 56, window-texels: 9, window-px: 12}
    windows: [casement]
    heads: [none]
    doors: [garage]
    cornices: [none]
    roof-shapes: [gabled, skillion]
    walls: {plaster: [white, stucco], rubble: [stone], siding: [wood]}
    roofs: {pantiles: [terracotta, brownstone]}
    trim: [stone]
    paint: [green, wood]
    features: {ivy: 0.4}
  works:
    weight: 2
    uses: [industrial, parking, retail, unknown]
    fits: {height-metres: [0, 13], area-square-metres: [300, 100000]}
    storeys: [1, 2]
    sizes: {storey-px: 86, floor-px: 0, bay-texels: 52, window-texels: 24, window-px: 44}
    windows: [industrial]
    heads: [arch]
    doors: [garage, double]
    cornices: [corbelled]
    roof-shapes: [gabled]
    walls: {brick: [brick-orange, stone], plaster: [white]}
    roofs: {pantiles: [terracotta], seams: [silver]}
    trim: [stone]
    paint: [green, iron]
    features: {all-round: 1, piers: 0.8}
  modern-block:
    weight: 1
    uses: [unknown, office, apartments, hotel, hospital, school, parking]
    fits: {height-metres: [26, 900]}
    storeys: [8]
    sizes: {storey-px: 66, floor-px: 0, bay-texels: 36, window-texels: 26, window-px: 38}
    windows: [picture, ribbon, curtain-wall]
    heads: [none]
    doors: [lobby]
    cornices: [none]
    roof-shapes: [flat]
    walls: {panels: [white, stone, concrete, stucco]}
    roofs: {coating: [granite, concrete]}
    trim: [white, granite]
    paint: [iron, silver]
    features: {all-round: 1, balconies: 0.4, stone-base: 1, plant-room: 1, solar-panels: 0.4, shops: 0.4,
      marquee: 0.7}
  church:
    weight: 1
    uses: [worship]
    fits: {}
    storeys: [1]
    sizes: {storey-px: 210, floor-px: 6, bay-texels: 60, window-texels: 19, window-px: 96}
    windows: [stained]
    heads: [arch, pointed]
    doors: [portal]
    cornices: [stone]
    roof-shapes: [gabled]
    walls: {ashlar: [stone, granite], plaster: [white]}
    roofs: {pantiles: [terracotta, terracotta, brick], seams: [teal]}
    trim: [stone, granite]
    paint: [wood, green]
    features: {all-round: 1, piers: 1, plinth: 1, quoins: 1, steeple: 0.9}
  palace:
    weight: 1
    uses: [civic]
    fits: {}
    storeys: [3]
    sizes: {storey-px: 92, floor-px: 9, bay-texels: 48, window-texels: 19, window-px: 54}
    windows: [casement]
    heads: [hood, arch]
    doors: [portal]
    cornices: [stone]
    roof-shapes: [hipped, mansard]
    walls: {ashlar: [stone, white], plaster: [ochre]}
    roofs: {pantiles: [terracotta, brick], slates: [slate], seams: [teal]}
    trim: [white]
    paint: [wood, green]
    features: {all-round: 1, portico: 0.6, stone-base: 1, string-courses: 1, quoins: 1, flag: 1, dormers: 0.6}
