# rowhome batch samples/spruce-street.yaml
folder: ../out/spruce-street

cities:
  - file: spruce-street.osm
    shots:
      - output: "{at}/{yaw}-{time}.png"
        matrix:
          at: [Spruce & 10th, Spruce & 11th]
          yaw: [45, 225]
          time: ["15:00", "21:30"]
      - output: "seed-{seed}.png"
        matrix:
          seed: [1, 2]
    exports:
      - output: "{city}.glb"
        detail: medium
      - "{city}.geojson"
      - output: map
        format: tiles
        max-zoom: 3
