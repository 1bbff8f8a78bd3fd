# Beside `id`, `copies` and `text`, the fields are this game's own: templates/boats.svg.j2 reads them.
# After `text: |`, each line is a paragraph. deck.yaml declares the keywords, :icons: and [styles]{reminder}.
- id: dinghy
  name: Dinghy
  type: Sailing boat · Tender
  cost: 0
  speed: 1
  cargo: 1
  crew: 1
  art: art/boats/dinghy.svg
  sky: noon
  text: |
    • If no other Dinghy sails, add 4 to its :speed:, :cargo: and :crew:.
  flavour: Nobody watches the smallest sail.
  copies: 4

- id: sloop
  name: Sloop
  type: Sailing boat · Racer
  cost: 1
  speed: 5
  cargo: 2
  crew: 2
  art: art/boats/sloop.svg
  sky: dawn
  text: |
    • Nimble [(If it does not win, take it back into your hand.)]{reminder}
    • It costs nothing at a port worth 2:coin:.
  flavour: Out with the tide, home for tea.
  copies: 4

- id: dhow
  name: Dhow
  type: Sailing boat · Trader
  cost: 1
  speed: 4
  cargo: 4
  crew: 3
  art: art/boats/dhow.svg
  sky: dusk
  text: |
    • Seasoned [(It wins a tie, unless another boat in the tie does too.)]{reminder}
    • It gains 1:cargo: at a port worth 3:coin:.
  flavour: A cousin in every harbour.
  copies: 4

- id: longship
  name: Longship
  type: Rowing boat · Raider
  cost: 1
  speed: 3
  cargo: 2
  crew: 6
  art: art/boats/longship.svg
  sky: noon
  text: |
    • Seasoned
    • At a port worth 5:coin:, use its :crew: in place of its :cargo:.
  flavour: They did not come to haggle.
  copies: 4

- id: clipper
  name: Clipper
  type: Sailing boat · Racer
  cost: 2
  speed: 6
  cargo: 4
  crew: 3
  art: art/boats/clipper.svg
  sky: dawn
  text: |
    • Nimble
    • It loses 2:speed: at a port worth 3:coin: or less.
  flavour: An acre of canvas, and never enough.
  copies: 4

- id: steamer
  name: Steamer
  type: Steamboat · Trader
  cost: 2
  speed: 3
  cargo: 6
  crew: 4
  art: art/boats/steamer.svg
  sky: dusk
  text: |
    • Steady [(The port’s text does not affect it.)]{reminder}
    • It gains 1:crew: at a port worth 4:coin:.
  flavour: The wind may do as it pleases.
  copies: 4
