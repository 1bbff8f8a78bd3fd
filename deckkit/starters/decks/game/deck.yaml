# A whole game with no ruleset: your own fields, art, templates, booklet and checks.
# Change anything, then run: deckkit build --pdf
format: 1
title: Fair Winds
version: "1.0"
language: en
players: 2-4
card:
  size: 63x88mm

fonts:
  body: Fira Sans
  display: Fira Sans
  flavour: EB Garamond

colors:
  # The built-in booklet and box use these five.
  ink: "#15314B"
  paper: "#FFF9EC"
  ground: "#15314B"
  accent: "#F4B53F"
  heading: "#B33A28"
  # The rest are for this deck's templates.
  deep: "#17677A"
  coral: "#DF5236"
  dawn: "#F8C9A8"
  noon: "#A9DCE3"
  dusk: "#F7D277"

# Every picture in this folder is an icon: :speed: in a card's text, or in rules.md, prints speed.svg.
icons: art/icons/

styles:
  keyword:
    fill: heading
    font-weight: bold
    words: [Nimble, Seasoned, Steady]  # These take the style wherever they stand.
  reminder:  # For words marked [like this]{reminder}.
    font-style: italic

# Words that templates print belong here, so that they can be translated.
strings:
  motto: Six ports. Six boats. One good guess.
  blurb: Every captain has the same fleet. Send the right boat to the right port, and hope that nobody else thought of it.
  wants-speed: Most speed wins
  wants-cargo: Most cargo wins
  wants-crew: Most crew wins

sets:
  # A set is drawn by the templates named after it: boats.svg.j2 and boats-back.svg.j2.
  boats:
    cards: boats.yaml
    translate: [name, type, flavour]  # As well as `text`.
  ports:
    size: 87x56mm  # Landscape.
    cards: ports.yaml
    translate: name

# Your own rules. `deckkit check` names any card that breaks one.
checks:
  - set: boats
    per: name
    count: 4  # One of each boat for each player.
  - set: boats
    field: speed
    min: 1
    max: 6
  - set: ports
    field: wants
    values:
      - speed
      - cargo
      - crew
  - set: ports
    per: wants
    count: 2
  - unique: name
