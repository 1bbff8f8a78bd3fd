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
box-bleed: 0.125in
boxes:
  # Second-hand: the folds are worked out from the safe areas that a client of the shop uses, and
  # the flaps are guesses that run to the canvas's edge. Compare it with the shop's own template.
  Poker Tuck Box (54 cards):
    sizes: [2.5x3.5in, 63x88mm]
    holds: 54
    canvas: 2325x1950
    panels:
      right: 239x1061 at 37 428
      back: 765x1061 at 276 428
      left: 239x1061 at 1041 428
      front: 765x1061 at 1280 428
      top: 765x240 at 276 188 turned 180
      bottom: 765x240 at 276 1489 turned 180
      flap:
        - 1284x428 at 1041 0
        - 1284x461 at 1041 1489
        - 280x1061 at 2045 428
        - 276x428 at 0 0
        - 276x461 at 0 1489
        - 765x188 at 276 0 turned 180
        - 765x221 at 276 1729 turned 180
