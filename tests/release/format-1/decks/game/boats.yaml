# Beside `id`, `copies` and `text`, the fields are this game's own: templates/boats.svg.j2 reads them.
# After `text: |`, the lines are printed as they are broken here.
- id: dinghy
  name: Dinghy
  art: art/boats/dinghy.svg
  sky: noon
  speed: 1
  cargo: 1
  crew: 1
  text: |
    **Slip past**
    If no other Dinghy sails, add 4 to its :speed:, :cargo: and :crew:.
  copies: 4

- id: sloop
  name: Sloop
  art: art/boats/sloop.svg
  sky: dawn
  speed: 5
  cargo: 2
  crew: 2
  text: |
    **Come about**
    If it does not win, take it back into your hand.
  copies: 4

- id: dhow
  name: Dhow
  art: art/boats/dhow.svg
  sky: dusk
  speed: 4
  cargo: 4
  crew: 3
  text: |
    **Old friends**
    It beats any other kind of boat that it ties with.
  copies: 4

- id: longship
  name: Longship
  art: art/boats/longship.svg
  sky: noon
  speed: 3
  cargo: 2
  crew: 6
  text: |
    **Raid**
    At a port worth 5:coin:, use its :crew: in place of its :cargo:.
  copies: 4

- id: clipper
  name: Clipper
  art: art/boats/clipper.svg
  sky: dawn
  speed: 6
  cargo: 4
  crew: 3
  text: |
    **Deep keel**
    It loses 2:speed: at a port worth 3:coin: or less.
  copies: 4

- id: steamer
  name: Steamer
  art: art/boats/steamer.svg
  sky: dusk
  speed: 3
  cargo: 6
  crew: 4
  text: |
    **Full steam**
    The port’s text does not affect it.
  copies: 4
