# A pack of 52 cards and 2 Jokers, drawn wholly by its templates.
# Change anything, then run: deckkit build --pdf
format: 1
title: Playing Cards
language: en
card:
  size: poker  # The templates also suit bridge, mini and jumbo.

fonts:
  body: Fira Sans

colors:
  # Give each suit a colour of its own for a four-colour pack.
  spades: "#1B2440"
  hearts: "#C8322F"
  clubs: "#1B2440"
  diamonds: "#C8322F"
  # The court cards and the Jokers.
  red: "#C8322F"
  black: "#1B2440"
  blue: "#2F6597"
  gold: "#EDB447"
  skin: "#FBE3CB"
  cream: "#FBF5E6"
  # The backs, the booklet and the box.
  ink: "#1B2440"
  ground: "#1B2440"
  accent: "#D9A441"
  heading: "#A82826"

strings:
  # A translation can change the letters in the corners.
  index-A: A
  index-J: J
  index-Q: Q
  index-K: K
  joker: JOKER
  blurb: Four suits, two Jokers, and a game to start you off.

sets:
  playing:
    each:  # One card for each suit and rank, drawn by templates/playing.svg.j2.
      suit: [spades, hearts, clubs, diamonds]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
    cards:
      - id: joker-red
        template: joker
        color: red
      - id: joker-black
        template: joker
        color: black
    back: back  # That is templates/back.svg.j2. A picture will do too: art/back.png

# `deckkit check` holds the pack to these.
checks:
  - count: 54
  - where:
      suit:
        - spades
        - hearts
        - clubs
        - diamonds
    per: suit
    count: 13
  - unique:
      - suit
      - rank
