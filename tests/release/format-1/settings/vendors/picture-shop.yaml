format: 1
output: images
pixels:
  63x88mm: 825x1125
other-sizes: true
