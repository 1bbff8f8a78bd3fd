# MakePlayingCards. These figures are second-hand, and the safe zone is unverified.
format: 1
output: images
bleed: 0.12in
safe: 0.12in
# Pixels at 300 dpi, by trim size. Any other size gets its trim plus the bleed.
other-sizes: true
pixels:
  63x88mm: 816x1110
  2.5x3.5in: 822x1122
  2.25x3.5in: 747x1122
  2.75x4.75in: 897x1497
# What it prints besides those, unverified. 56x87mm is near enough to be ordered as bridge.
sizes: [56x87mm, 56x88mm, 41x63mm, 1.75x2.5in, 70x70mm, 3.5x3.5in, 3.5x5in, 3.5x5.5in, 3.5x5.75in]
box-bleed: 0.12in
