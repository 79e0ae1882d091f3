# Fetches each neighbourhood from OpenStreetMap once, and draws it by day and by night.
folder: ../out/philadelphia

# The same origin and angle line the cities up, so that their models fit together.
defaults:
  origin: 39.9526,-75.1635
  grid-angle: 9.4

cities:
  - {name: Society Hill, fetch: {bbox: "-75.1540,39.9410,-75.1430,39.9480"}}
  - {name: Old City, fetch: {bbox: "-75.1490,39.9480,-75.1400,39.9550"}}
  - {name: Rittenhouse, fetch: {bbox: "-75.1790,39.9450,-75.1680,39.9520"}}
  - {name: Queen Village, fetch: {bbox: "-75.1540,39.9340,-75.1440,39.9410"}}
  - {name: Fairmount, fetch: {bbox: "-75.1810,39.9660,-75.1700,39.9730"}}
  - {name: Fishtown, fetch: {bbox: "-75.1370,39.9670,-75.1260,39.9750"}}
  - {name: East Passyunk, fetch: {bbox: "-75.1700,39.9250,-75.1590,39.9320"}}
  - {name: Spruce Hill, fetch: {bbox: "-75.2140,39.9490,-75.2030,39.9560"}}

shots:
  - output: "{city}/corner-{yaw}-{time}.png"
    scale: 2
    matrix:
      yaw: [45, 225]
      time: ["15:00", "21:30"]
  - output: "{city}/whole.png"
    fit: true
    size: 1920x1080

exports:
  - output: "{city}/model.glb"
    detail: medium
