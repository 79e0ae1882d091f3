name: old-europe
extends: philadelphia

streets:
  sidewalk-metres: 2.2
  corner-radius-metres: 2
