# The README's stills: rowhome batch docs/pictures/readme.yaml, and copy them here from out/readme.
folder: ../../out/readme
defaults: {scale: 2}

cities:
  - file: ../../../shared/osm/philadelphia/center-city-east.osm.pbf
    shots:
      - {output: spruce.png, at: Spruce & 11th, size: 800x480, pan: "0,-70"}
      - {output: society-hill.png, at: Delancey & 3rd, density: 8}
      - {output: night.png, at: Pine & 10th, time: "21:00", weather: rain}
      - {output: autumn.png, at: Washington Square, density: 4, season: autumn, time: golden}
      - {output: snow.png, at: Pine & 11th, density: 8, season: winter, weather: snow, time: dusk}
      - {output: poster.png, fit: true, title: Center City East, size: 1920x1080, scale: 1}
  - file: ../../../shared/osm/world/porto.osm.pbf
    style: old-europe
    shots:
      - {output: porto.png, at: "41.1408,-8.6130", density: 4}
  - file: ../../../shared/osm/world/london-city.osm.pbf
    style: ../../samples/london-style.yaml
    shots:
      - {output: london.png, density: 4}
