# Nine text boxes a card, some filtered and some not.
format: 1
title: Many Boxes
sets:
  m:
    cards:
      - {id: a, f0: a0, f1: a1, f2: a2, f3: a3, f4: a4, f5: a5, f6: a6, f7: a7, f8: a8}
      - {id: b, f0: b0, f1: b1, f2: b2, f3: b3, f4: b4, f5: b5, f6: b6, f7: b7, f8: b8}
      - {id: c, f0: c0, f1: c1, f2: c2, f3: c3, f4: c4, f5: c5, f6: c6, f7: c7, f8: c8}
