# Text boxes in each element that can hold one, and nine on one card.
format: 1
title: Containers
sets:
  main:
    cards:
      - {id: many-boxes, template: many-boxes, f0: a, f1: b, f2: c, f3: d, f4: e, f5: f, f6: g, f7: h, f8: The last one.}
      - {id: viewport, template: viewport, text: The viewport one.}
      - {id: clipped-viewport, template: clipped-viewport, text: The clipped one.}
      - {id: switch, template: switch, text: The switched one.}
      - {id: link, template: link, text: The linked one.}
      - {id: clone, template: clone, text: The cloned one.}
      - {id: idle-effects, template: idle-effects, text: The unfiltered one.}
