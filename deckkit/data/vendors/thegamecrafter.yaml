# The Game Crafter. These figures are second-hand, and the safe zone is unverified.
format: 1
output: images
bleed: 0.125in
safe: 0.125in
# Pixels at 300 dpi, by trim size. Metric cards share the canvas of the nearest inch size.
pixels:
  2.5x3.5in: 825x1125
  63x88mm: 825x1125
  2.25x3.5in: 750x1125
  56x87mm: 750x1125
  1.75x2.5in: 600x825
  2.75x4.75in: 900x1500
  3.5x5.5in: 1125x1725
