name: philadelphia

# Seven steps, darkest first; the fifth is a sunlit wall. Darks lean blue-violet, and lights yellow.
ramps:
  asphalt: ["2b2c42", "3e3f52", "4f4f60", "5f5e6d", "706e7a", "848188", "9c9696"]
  sidewalk: ["454256", "6c6672", "8c8385", "a79c95", "c3b6a6", "e0d1b6", "f4e7c8"]
  concrete: ["3f4054", "646370", "828087", "9c9896", "b4afa7", "cfc8b9", "e6dfcb"]
  granite: ["3c3d52", "5d5d6e", "787783", "908e96", "a7a4a8", "c0bab9", "d9d2c9"]
  earth: ["362e40", "524346", "685249", "7b5e4a", "8d6a4b", "9f7a52", "b58f5a"]
  grass: ["243e43", "36594a", "4b734a", "5f894a", "739e4b", "8fb454", "b1cb69"]
  leaf: ["1b383f", "275143", "356b46", "458247", "5a9a48", "7cb34f", "a5ca60"]
  leaf-light: ["274043", "3f6045", "587c45", "709545", "89ab46", "a6c151", "c7d66b"]
  blossom: ["523c5c", "845f7a", "a97891", "ca8ea3", "e9a3b5", "fab7bf", "ffcfcb"]
  water: ["1f3752", "2a526f", "336885", "3c7c98", "478fa8", "62a7b9", "a5d2d6"]
  wood: ["3d3344", "604b4a", "7b5d4d", "926c4e", "a87a4e", "ba8b55", "d0a05d"]
  brick: ["43283a", "6a3640", "8b443f", "a24e41", "b55a45", "c47052", "d68e66"]
  stone: ["474558", "756d6f", "978b7f", "b5a58c", "d2bd98", "e6cfa1", "ffe4ab"]
  stucco: ["4c4a5c", "7d7677", "a3988a", "c3b49a", "e3cfa8", "f3dcac", "ffedb2"]
  white: ["4d4f66", "7f7f8b", "a5a3a7", "c6c2be", "e6e0d4", "f2e9d5", "fff4d6"]
  iron: ["1f1f35", "2c2c41", "38384c", "444456", "515161", "666570", "827e82"]
  silver: ["3e435a", "63697c", "818796", "9ba1ac", "b3b9c0", "ccd0d2", "e6e6e0"]
  slate: ["2b2f47", "3f455d", "50586f", "606980", "717a8e", "8791a1", "a3abb5"]
  glass: ["1b2950", "243f70", "36608f", "4f85ad", "6aa3c6", "8cbcd6", "b4d6e2"]
  glow: ["5a4044", "965f44", "cc8845", "f0ad50", "ffcb6b", "ffe093", "fff3c4"]
  skin: ["4b3d50", "7a5e60", "9d776b", "bc8c73", "d9a07a", "ebb282", "ffc88b"]
  red: ["4a223e", "722e40", "903540", "a93a3f", "c23f3c", "d25742", "e4714a"]
  yellow: ["4a444b", "7c6950", "a2854e", "c29d49", "e2b33f", "f4c551", "ffdb65"]
  green: ["193342", "234a4b", "2b5b51", "326956", "39775a", "558662", "73986b"]
  teal: ["1f3d51", "2e5d69", "39747a", "428988", "4b9c95", "69ac9e", "8abfaa"]
  blue: ["212d52", "2c416f", "334f84", "395c96", "3f68a8", "5379b3", "6c8dc1"]
  plum: ["36233f", "4e2f4f", "623a5b", "734666", "845371", "986781", "b08395"]
  brick-dark: ["362338", "55303c", "71393e", "854241", "964d45", "a86252", "bd7f64"]
  brick-orange: ["472f40", "70423f", "925345", "a8614b", "b97153", "ca8762", "dca37a"]
  brownstone: ["372b3d", "553e45", "6e4e4b", "825c52", "946b5a", "a87f67", "bf9979"]

# Rows for unmapped land. One entry of each list is picked for a run of houses.
infill:
  street: {width-metres: [4.9, 4.9, 5.5, 6], depth-metres: [10, 12, 13], storeys: [2, 3, 3, 3], shop-share: 0.02}
  little-street: {width-metres: [4, 4.4], depth-metres: [6, 8], storeys: [2, 2, 3], shop-share: 0}
  main-street: {width-metres: [5.8, 6.4, 8, 15], depth-metres: [15, 18, 22], storeys: [3, 3, 4, 4, 6], shop-share: 0.6}
  corner-store-share: 0.35

streets:
  width-metres:
    motorway: 11
    trunk: 11
    primary: 10.5
    secondary: 9
    tertiary: 7.8
    residential: 7.8
    living-street: 4.5
    alley: 3.2
  lane-metres: 3.1
  parking-metres: 2.25
  bike-lane-metres: 2
  keep-left: false
  centre-line: yellow
  sidewalk-surface: concrete
  little-street-metres: 4
  little-street-surface: setts
  little-sidewalk-surface: brick
  narrowest-metres: 2.25
  sidewalk-metres: 3.7
  corner-radius-metres: 2.5

# A building gets one of the types that fit it best, by weight. docs/building-types.md explains the keys.
buildings:
  trinity:
    weight: 6
    uses: [unknown, house]
    fits: {height-metres: [5, 12.5], area-square-metres: [16, 48], front-metres: [0, 5.6]}
    storeys: [3, 2, 3]
    sizes: {storey-px: 50, floor-px: 6, bay-texels: 28, window-texels: 13, window-px: 26}
    windows: [small-panes]
    heads: [lintel, none]
    doors: [transom]
    cornices: [dentil]
    roof-shapes: [gabled, gabled, flat]
    walls: {brick: [brick, brick, brick, brick-dark, brick-orange]}
    roofs: {slates: [slate, granite], seams: [brick-dark, silver], coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [white]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, shutters: 0.9, window-boxes: 0.6, dormers: 0.5, cellar-door: 0.5, repainted: 0.16, downpipes: 1,
      rear-balcony: 0.15, worn: 0.6}
  federal:
    weight: 7
    uses: [unknown, house, apartments, retail]
    fits: {height-metres: [9, 17], area-square-metres: [36, 260], front-metres: [3.8, 10]}
    storeys: [3]
    sizes: {storey-px: 58, floor-px: 12, bay-texels: 30, window-texels: 13, window-px: 31}
    windows: [small-panes]
    heads: [lintel, keystone, lintel]
    doors: [fanlight, fanlight, pediment]
    cornices: [dentil]
    roof-shapes: [gabled, gabled, gabled, flat]
    walls: {brick: [brick, brick, brick, brick-dark, brick-orange]}
    roofs: {slates: [slate, slate, granite, brownstone], seams: [silver, silver, brick-dark, brownstone], coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [white, white, stone]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, shutters: 0.7, window-boxes: 0.45, dormers: 0.9, railings: 0.75, cellar-door: 0.55, plinth: 0.8,
      rear-wing: 1, roof-deck: 0.35, repainted: 0.07, corner-store: 0.3, shops: 0.02, downpipes: 1, rear-bay: 0.3,
      rear-balcony: 0.3, worn: 0.6, diagonal-door: 0.9}
  italianate:
    weight: 5
    uses: [unknown, house, apartments, retail]
    fits: {height-metres: [9.5, 21], area-square-metres: [45, 320], front-metres: [4.2, 12]}
    storeys: [3, 3, 4]
    sizes: {storey-px: 66, floor-px: 15, bay-texels: 29, window-texels: 15, window-px: 37}
    windows: [sash]
    heads: [hood, arch, hood, lintel]
    doors: [double, double, transom]
    cornices: [bracketed]
    roof-shapes: [flat]
    walls: {brick: [brick, brick, brick-dark, brick-orange], ashlar: [brownstone, brownstone]}
    roofs: {coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [stone, white, white, stone, brownstone]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, shutters: 0.12, window-boxes: 0.3, railings: 0.9, cellar-door: 0.3, plinth: 1, rear-wing: 0.8,
      roof-deck: 0.35, painted-cornice: 0.6, fire-escape: 0.22, stone-base: 0.2, bay-window: 0.12, repainted: 0.14,
      corner-store: 0.45, shops: 0.05, downpipes: 1, rear-bay: 0.3, rear-balcony: 0.3, worn: 0.6, brick-back: 1,
      ghost-sign: 0.15, diagonal-door: 0.9}
  second-empire:
    weight: 2
    uses: [unknown, house, apartments, retail]
    fits: {height-metres: [12, 22], area-square-metres: [55, 320], front-metres: [4.8, 12]}
    storeys: [3]
    sizes: {storey-px: 62, floor-px: 15, bay-texels: 30, window-texels: 15, window-px: 35}
    windows: [sash]
    heads: [hood, arch]
    doors: [double]
    cornices: [bracketed]
    roof-shapes: [mansard]
    walls: {brick: [brick, brick, brick-orange, brick-dark, brick], ashlar: [brownstone]}
    roofs: {slates: [slate, slate, granite, plum], coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [white, stone]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, dormers: 1, bay-window: 0.7, window-boxes: 0.3, railings: 1, plinth: 1, rear-wing: 0.9,
      roof-deck: 0.3, painted-cornice: 0.5, string-courses: 0.5, repainted: 0.1, corner-store: 0.35, shops: 0.03,
      downpipes: 1, rear-bay: 0.3, rear-balcony: 0.3, worn: 0.6, brick-back: 1, ghost-sign: 0.15,
      diagonal-door: 0.9}
  two-storey-row:
    weight: 6
    uses: [unknown, house, apartments, retail]
    fits: {height-metres: [4.5, 9.8], area-square-metres: [30, 160], front-metres: [0, 9]}
    storeys: [2]
    sizes: {storey-px: 58, floor-px: 9, bay-texels: 32, window-texels: 15, window-px: 30}
    windows: [sash]
    heads: [lintel, lintel, keystone]
    doors: [transom]
    cornices: [pressed, pressed, corbelled]
    roof-shapes: [flat]
    walls: {brick: [brick, brick, brick-orange, brick-dark, stone]}
    roofs: {coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [white, stone]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, awnings: 0.45, window-boxes: 0.25, shutters: 0.2, railings: 0.5, plinth: 0.7,
      painted-cornice: 0.7, roof-deck: 0.15, repainted: 0.22, corner-store: 0.45, shops: 0.03, downpipes: 1,
      rear-balcony: 0.15, worn: 0.6, diagonal-door: 0.9}
  porch-front:
    weight: 2
    uses: [unknown, house]
    fits: {height-metres: [6, 11.5], area-square-metres: [50, 170], front-metres: [4.2, 8]}
    storeys: [2, 2, 3]
    sizes: {storey-px: 60, floor-px: 9, bay-texels: 34, window-texels: 13, window-px: 31}
    windows: [sash]
    heads: [lintel]
    doors: [transom]
    cornices: [pressed, bracketed]
    roof-shapes: [flat]
    walls: {brick: [brick, brick-orange, stone]}
    roofs: {coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [white]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, porch: 1, bay-window: 1, plinth: 1, painted-cornice: 0.7, repainted: 0.1, corner-store: 0.3,
      downpipes: 1, rear-balcony: 0.15, worn: 0.6, diagonal-door: 0.9}
  twin:
    weight: 1
    uses: [house]
    fits: {height-metres: [7, 14], area-square-metres: [80, 220], front-metres: [6, 12]}
    storeys: [2, 3]
    sizes: {storey-px: 60, floor-px: 9, bay-texels: 36, window-texels: 14, window-px: 32}
    windows: [sash]
    heads: [lintel, hood]
    doors: [transom, double]
    cornices: [bracketed]
    roof-shapes: [hipped, mansard, gabled]
    walls: {brick: [brick, brick-orange], rubble: [granite], siding: [white, stucco]}
    roofs: {slates: [slate, brownstone, granite], coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [white]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {chimneys: 1, air-conditioners: 0.4, ivy: 0.16, mural: 0.3, solar-panels: 0.1, stucco-back: 0.4,
      flag: 0.07, porch: 1, bay-window: 0.8, dormers: 1, overhang: 1, shutters: 0.3, plinth: 1, downpipes: 1,
      rear-balcony: 0.15}
  shed:
    weight: 1
    uses: [unknown, shed, canopy]
    fits: {height-metres: [0, 5.5], area-square-metres: [0, 70]}
    storeys: [1]
    sizes: {storey-px: 48, floor-px: 0, bay-texels: 44, window-texels: 11, window-px: 14}
    windows: [casement]
    heads: [none]
    doors: [garage]
    cornices: [none]
    roof-shapes: [flat, flat, skillion, gabled]
    walls: {brick: [brick-dark, brick], plaster: [stucco, concrete], siding: [wood, white]}
    roofs: {seams: [silver, slate, brick-dark], coating: [silver, silver, white, white, iron, slate, concrete]}
    trim: [concrete, white]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {ivy: 0.3}
  store:
    weight: 2
    uses: [unknown, retail, industrial, office]
    fits: {height-metres: [0, 11], area-square-metres: [130, 100000]}
    storeys: [1, 2, 2]
    sizes: {storey-px: 72, floor-px: 0, bay-texels: 42, window-texels: 23, window-px: 32}
    windows: [picture, industrial]
    heads: [lintel, lintel, surround]
    doors: [lobby, double]
    cornices: [corbelled, stone, none]
    roof-shapes: [flat]
    walls: {brick: [brick, brick-dark, brick-orange, stone], plaster: [stucco, white], panels: [concrete]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [stone, white, concrete]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {shops: 0.4, piers: 0.4, plinth: 1, mural: 0.5, ivy: 0.15, solar-panels: 0.25, downpipes: 0.8,
      worn: 0.7, brick-back: 1, ghost-sign: 0.5, diagonal-door: 0.9, string-courses: 0.8, air-conditioners: 0.6,
      painted-cornice: 0.5}
  apartments:
    weight: 3
    uses: [unknown, apartments, hotel, house]
    fits: {height-metres: [11, 48], area-square-metres: [170, 3000]}
    storeys: [4, 5, 6]
    sizes: {storey-px: 62, floor-px: 3, bay-texels: 32, window-texels: 17, window-px: 34}
    windows: [sash, sash, small-panes]
    heads: [lintel, keystone, hood, arch]
    doors: [portal, double]
    cornices: [bracketed, stone, stone]
    roof-shapes: [flat]
    walls: {brick: [brick, brick, brick-dark, brick-orange, stone]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [stone, white]
    paint: [red, green, blue, iron, iron, teal, plum, yellow, slate, wood]
    features: {stone-base: 0.6, string-courses: 0.6, quoins: 0.35, fire-escape: 0.6, air-conditioners: 0.8,
      window-boxes: 0.15, water-tank: 0.4, plant-room: 0.6, roof-deck: 0.3, painted-cornice: 0.3, chimneys: 0.5,
      mural: 0.4, flag: 0.15, shops: 0.2, corner-store: 0.4, downpipes: 0.7, marquee: 0.5, bay-window: 0.2,
      worn: 0.7, brick-back: 1, ghost-sign: 0.5, diagonal-door: 0.9, plinth: 1, rear-wing: 0.8}
  loft:
    weight: 3
    uses: [unknown, industrial, retail, office]
    fits: {height-metres: [12, 52], area-square-metres: [150, 100000]}
    storeys: [4, 5, 6]
    sizes: {storey-px: 74, floor-px: 0, bay-texels: 40, window-texels: 25, window-px: 42}
    windows: [industrial, industrial, sash]
    heads: [lintel, arch]
    doors: [double, lobby]
    cornices: [corbelled, bracketed, stone]
    roof-shapes: [flat]
    walls: {brick: [brick, brick-dark, brick-orange], ashlar: [stone, white, brownstone]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [stone, white, concrete]
    paint: [green, iron, iron, red, teal]
    features: {piers: 0.8, stone-base: 0.4, string-courses: 0.4, fire-escape: 0.5, water-tank: 0.55,
      plant-room: 0.7, solar-panels: 0.15, painted-cornice: 0.4, mural: 0.5, shops: 0.4, downpipes: 0.8, worn: 0.7,
      brick-back: 1, ghost-sign: 0.5}
  office:
    weight: 1.5
    uses: [unknown, office, retail, school]
    fits: {height-metres: [14, 75], area-square-metres: [450, 100000]}
    storeys: [5, 6, 8]
    sizes: {storey-px: 72, floor-px: 0, bay-texels: 36, window-texels: 26, window-px: 36}
    windows: [ribbon, picture, picture]
    heads: [none]
    doors: [lobby]
    cornices: [none]
    roof-shapes: [flat]
    walls: {panels: [concrete, white, stone], brick: [brick-dark, brick, brownstone]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [concrete, granite]
    paint: [iron, silver, slate]
    features: {all-round: 1, piers: 0.4, stone-base: 0.6, plant-room: 1, solar-panels: 0.2, shops: 0.35,
      marquee: 0.8}
  masonry-tower:
    weight: 3
    uses: [unknown, office, hotel, apartments, retail]
    fits: {height-metres: [42, 170], area-square-metres: [0, 100000]}
    storeys: [16]
    sizes: {storey-px: 68, floor-px: 0, bay-texels: 32, window-texels: 19, window-px: 36}
    windows: [sash]
    heads: [lintel, none, keystone]
    doors: [portal]
    cornices: [stone, bracketed, bracketed]
    roof-shapes: [flat]
    walls: {ashlar: [stone, white, stucco], brick: [brick, brick-orange, stone, brownstone]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [stone, white]
    paint: [iron, green, teal]
    features: {all-round: 1, piers: 0.7, stone-base: 1, string-courses: 1, quoins: 0.3, water-tank: 0.5,
      plant-room: 1, flag: 0.5, shops: 0.6, marquee: 0.8}
  apartment-tower:
    weight: 1.5
    uses: [unknown, apartments, hotel]
    fits: {height-metres: [45, 130], area-square-metres: [0, 2500]}
    storeys: [18]
    sizes: {storey-px: 58, floor-px: 0, bay-texels: 40, window-texels: 28, window-px: 34}
    windows: [picture]
    heads: [none]
    doors: [lobby]
    cornices: [none]
    roof-shapes: [flat]
    walls: {panels: [concrete, white, stucco], brick: [brick-orange, brick-dark]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [concrete, white]
    paint: [iron, teal, silver]
    features: {all-round: 1, balconies: 0.7, piers: 0.5, stone-base: 1, plant-room: 1, roof-deck: 0.5, shops: 0.4,
      marquee: 0.8}
  glass-tower:
    weight: 2
    uses: [unknown, office, hotel, apartments, hospital]
    fits: {height-metres: [60, 1000], area-square-metres: [0, 100000]}
    storeys: [24]
    sizes: {storey-px: 76, floor-px: 0, bay-texels: 32, window-texels: 30, window-px: 54}
    windows: [curtain-wall, curtain-wall, ribbon]
    heads: [none]
    doors: [lobby]
    cornices: [none]
    roof-shapes: [flat]
    walls: {panels: [slate, silver, silver, teal, granite, white]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [granite, silver]
    paint: [silver, iron, slate]
    features: {all-round: 1, stone-base: 0.6, plant-room: 1, shops: 0.3, marquee: 0.8}
  garage:
    weight: 1
    uses: [parking]
    fits: {}
    storeys: [4, 5, 6]
    sizes: {storey-px: 56, floor-px: 0, bay-texels: 80, window-texels: 72, window-px: 28}
    windows: [open-deck]
    heads: [none]
    doors: [garage]
    cornices: [none]
    roof-shapes: [flat]
    walls: {panels: [concrete, concrete, stucco], brick: [brick-dark]}
    roofs: {coating: [concrete]}
    trim: [concrete]
    paint: [blue, yellow, red]
    features: {all-round: 1, piers: 1, shops: 0.2, parking-sign: 1}
  hospital:
    weight: 1
    uses: [hospital]
    fits: {}
    storeys: [5, 7]
    sizes: {storey-px: 72, floor-px: 0, bay-texels: 36, window-texels: 24, window-px: 32}
    windows: [picture, ribbon, sash]
    heads: [none, lintel]
    doors: [lobby]
    cornices: [none, stone]
    roof-shapes: [flat]
    walls: {brick: [brick, brick-orange, stone], panels: [white]}
    roofs: {coating: [silver, concrete, white, slate, granite]}
    trim: [white, stone]
    paint: [teal, blue, silver]
    features: {all-round: 1, stone-base: 0.8, string-courses: 0.8, plant-room: 1, flag: 0.5, hospital-sign: 1,
      marquee: 1}
  school:
    weight: 3
    uses: [school]
    fits: {height-metres: [0, 32]}
    storeys: [3, 4]
    sizes: {storey-px: 76, floor-px: 9, bay-texels: 44, window-texels: 29, window-px: 42}
    windows: [industrial]
    heads: [keystone, lintel]
    doors: [portal]
    cornices: [stone]
    roof-shapes: [flat, flat, hipped]
    walls: {brick: [brick, brick-orange, brick-dark]}
    roofs: {slates: [slate], coating: [silver, concrete, white, slate, granite]}
    trim: [stone, white]
    paint: [white, red, green]
    features: {all-round: 1, plinth: 1, quoins: 0.7, string-courses: 1, chimneys: 1, flag: 1, plant-room: 0.4,
      mural: 0.6, downpipes: 0.8}
  church:
    weight: 1
    uses: [worship]
    fits: {}
    storeys: [1]
    sizes: {storey-px: 190, floor-px: 9, bay-texels: 52, window-texels: 19, window-px: 96}
    windows: [stained]
    heads: [pointed, pointed, arch]
    doors: [portal]
    cornices: [corbelled, stone]
    roof-shapes: [gabled]
    walls: {rubble: [granite, brownstone, stone], brick: [brick, brick-dark]}
    roofs: {slates: [slate, slate, granite], seams: [teal]}
    trim: [stone, white]
    paint: [red, red, wood]
    features: {all-round: 1, piers: 1, plinth: 1, steeple: 0.8, ivy: 0.3, downpipes: 0.8}
  civic-hall:
    weight: 1
    uses: [civic]
    fits: {}
    storeys: [2, 3]
    sizes: {storey-px: 92, floor-px: 12, bay-texels: 44, window-texels: 19, window-px: 56}
    windows: [small-panes]
    heads: [arch, hood, keystone]
    doors: [portal]
    cornices: [stone]
    roof-shapes: [flat, hipped, mansard]
    walls: {ashlar: [white, stone, granite], brick: [brick]}
    roofs: {seams: [teal, silver], slates: [slate], coating: [silver, concrete, white, slate, granite]}
    trim: [white, stone]
    paint: [wood, iron, green]
    features: {all-round: 1, portico: 0.8, piers: 0.6, plinth: 1, stone-base: 0.5, quoins: 0.4, string-courses: 1,
      dormers: 0.5, flag: 1}

signs:
  flags: [stars-and-stripes, stars-and-stripes, rainbow, triband]
  advertisements: [Cigars, Coal, Soap, Pianos, Flour, Biscuits, Storage, Lager, Hosiery]
  trades:
    grocery: [Deli, Market, Grocery, Produce, Food Market]
    cafe: [Coffee, Cafe, Bakery, Water Ice, Pretzels]
    restaurant: [Pizza, Steaks, Hoagies, Diner, Noodles, Tacos]
    bar: [Tavern, Bar, Taproom]
    boutique: [Shoes, Tailor, Bridal, Hats]
    thrift: [Thrift, Vintage, Resale, Antiques]
    barber: [Barber, Barbershop, Haircuts, Fades, Shaves]
    salon: [Salon, Nails, Beauty, Day Spa, Braids]
    general: [Hardware, Books, Records, Pharmacy, Cleaners, Flowers]

props:
  trees:
    plane: {crown: round, leaf: broad, leaves: leaf, bark: stone, mottled: true, height-metres: 9, spread: 0.85, street: 4, park: 4}
    maple: {crown: round, leaf: broad, leaves: leaf, bark: earth, mottled: false, height-metres: 7.5, spread: 0.8, street: 4, park: 4}
    linden: {crown: tapered, leaf: small, leaves: leaf, bark: earth, mottled: false, height-metres: 8, spread: 0.72, street: 3, park: 2}
    ginkgo: {crown: tapered, leaf: small, leaves: leaf-light, bark: earth, mottled: false, height-metres: 7.5, spread: 0.58, street: 3, park: 1}
    cherry: {crown: vase, leaf: small, leaves: leaf-light, bark: earth, mottled: false, height-metres: 5.5, spread: 0.95, street: 3, park: 2}
    honey-locust: {crown: vase, leaf: feathery, leaves: leaf-light, bark: earth, mottled: false, height-metres: 7.5, spread: 0.85, street: 3, park: 2}
    spruce: {crown: tiered, leaf: needle, leaves: green, bark: earth, mottled: false, height-metres: 7.5, spread: 0.6, street: 0, park: 2}
  tree-spacing-metres: 9
  planted: 0.55
  lamp-spacing-metres: 24
  iron: iron
  sign: green
  sign-corner-px: 2
  abbreviations: {Street: St, Avenue: Ave, Boulevard: Blvd, Road: Rd, Place: Pl, Square: Sq, North: "N", South: S, East: E, West: W}

life:
  people: 0.6
  traffic: 0.9
  parked: 0.75
  paints: [red, red, blue, blue, teal, green, white, white, silver, silver, iron, slate, yellow, plum, stone]
