name: philadelphia

# Seven steps, darkest first; the fifth is a sunlit wall. Darks lean blue-violet, and lights yellow.
ramps:
  asphalt: ["2b2c46", "3f3f54", "4e4d5e", "5b5967", "67656f", "797578", "8f8983"]
  sidewalk: ["414057", "686570", "868082", "a09791", "b9ad9f", "cdbea8", "e5d4b3"]
  concrete: ["3e4057", "636371", "7f7e84", "979494", "aeaaa3", "c2bbac", "dbd0b8"]
  granite: ["3c3d56", "5e5e71", "777785", "8e8c95", "a3a0a5", "b7b1af", "cfc6ba"]
  earth: ["362e40", "524346", "685249", "7b5e4a", "8d6a4b", "9f7a52", "b58f5a"]
  grass: ["253e45", "3d5e4a", "4f754b", "5f894b", "6f9c48", "89ab4e", "a8be55"]
  leaf: ["1b3a42", "2c5748", "396c49", "447e49", "4f8f48", "6c9e4e", "8db055"]
  leaf-light: ["2a4246", "47644a", "5d7e49", "709346", "83a840", "9ab850", "b6cb62"]
  blossom: ["523c5c", "845f7a", "a97891", "ca8ea3", "e9a3b5", "fab7bf", "ffcfcb"]
  water: ["223856", "305574", "3a6b8b", "427d9e", "4a8fb0", "649fbb", "82b3c7"]
  wood: ["3d3344", "604b4a", "7b5d4d", "926c4e", "a87a4e", "ba8b55", "d0a05d"]
  brick: ["44293f", "693a42", "854543", "9d4f42", "b4583f", "c46b45", "d8824d"]
  stone: ["474558", "756d6f", "978b7f", "b5a58c", "d2bd98", "e6cfa1", "ffe4ab"]
  stucco: ["4c4a5c", "7d7677", "a3988a", "c3b49a", "e3cfa8", "f3dcac", "ffedb2"]
  white: ["4d4f66", "7f7f8b", "a5a3a7", "c6c2be", "e6e0d4", "f2e9d5", "fff4d6"]
  iron: ["22223d", "2f2f46", "38384c", "403f51", "474656", "58555f", "6d686a"]
  silver: ["3e435d", "63697e", "7f8596", "979eaa", "aeb5bd", "c2c6c7", "dcdcd3"]
  slate: ["2c304c", "404661", "4f5771", "5c657e", "69738a", "7c8394", "9397a0"]
  glass: ["2d3c5a", "435c7a", "537493", "6189a7", "6f9dbb", "86aec6", "a1c2d2"]
  glow: ["524b55", "8b7763", "b6986a", "dbb46e", "ffcf70", "ffdb7a", "ffea86"]
  skin: ["4b3d50", "7a5e60", "9d776b", "bc8c73", "d9a07a", "ebb282", "ffc88b"]
  red: ["4a223e", "722e40", "903540", "a93a3f", "c23f3c", "d25742", "e4714a"]
  yellow: ["4a444b", "7c6950", "a2854e", "c29d49", "e2b33f", "f4c551", "ffdb65"]
  green: ["193342", "234a4b", "2b5b51", "326956", "39775a", "558662", "73986b"]
  teal: ["1f3d51", "2e5d69", "39747a", "428988", "4b9c95", "69ac9e", "8abfaa"]
  blue: ["212d52", "2c416f", "334f84", "395c96", "3f68a8", "5379b3", "6c8dc1"]
  plum: ["382247", "513058", "643965", "744170", "84497a", "935c84", "a57290"]
  brick-dark: ["39243c", "56323f", "6b3b40", "7d4341", "8f4a40", "9f5c47", "b3714f"]
  brick-orange: ["483345", "724b4b", "935d4d", "ae6c4e", "c97a4c", "da8c52", "efa35a"]
  brownstone: ["372c41", "543f49", "6a4d4d", "7d5951", "8f6453", "a0755b", "b58964"]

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
  tree-spacing-metres: 9

# A building gets the first type that it fits.
buildings:
  rowhome:
    max-height-metres: 19
    max-area-square-metres: 300
    storey-px: 60
    bay-texels: 32
    window-texels: 13
    walls: [brick, brick, brick, brick-dark, brick-dark, brick-orange, brownstone, stucco]
    trim: [white, white, stone]
    paint: [red, green, blue, iron, teal]
    roofs: [silver, silver, white, iron, slate]
  loft:
    max-height-metres: 1000
    max-area-square-metres: 1000000
    storey-px: 72
    bay-texels: 40
    window-texels: 21
    walls: [brick, brick-dark, brick-orange, stone, concrete]
    trim: [stone, white]
    paint: [green, iron]
    roofs: [silver, concrete, slate]
