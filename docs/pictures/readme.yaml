# The README's stills: rowhome batch docs/pictures/readme.yaml, and copy them here from out/readme.
folder: ../../out/readme
defaults: {scale: 2}

cities:
  - file: ../../../shared/osm/philadelphia/center-city-east.osm.pbf
    shots:
      - {output: spruce.png, at: Spruce & 11th, size: 800x480, pan: "0,-70"}
      - {output: society-hill.png, at: Delancey & 3rd, density: 8}
      - {output: night.png, at: Pine & 10th, time: "21:00", weather: rain}
      - {output: autumn.png, at: Washington Square, density: 8, yaw: 315, season: autumn}
      - {output: snow.png, at: Delancey & 4th, density: 8, pitch: 40, season: winter, weather: snow, time: noon}
      - {output: poster.png, fit: true, title: Center City East, size: 1920x1080, scale: 1}
  - file: ../../../shared/osm/world/porto.osm.pbf
    style: old-europe
    shots:
      - {output: porto.png, at: "41.1408,-8.6130", density: 4}
  - file: ../../../shared/osm/world/london-city.osm.pbf
    style: ../../samples/london-style.yaml
    shots:
      - {output: london.png, at: "51.5138,-0.0984", pan: "0,-90", density: 2}
