format: 1
title: Kings & Peasants
language: en
rules: kings-and-peasants
players: 3+
card:
  size: 56x87mm
box:
  width: 58mm
  height: 90mm
  depth: 27mm

colors:
  # The art's palette.
  ink:
    hex: "#201A1E"
    cmyk: 0/0/0/100
  vellum:
    hex: "#FBF4E0"
    cmyk: 1/3/13/0
  gules:
    hex: "#C4282D"
    cmyk: 12/96/88/4
  murrey:
    hex: "#8A1C28"
    cmyk: 25/100/78/32
  azure:
    hex: "#24529A"
    cmyk: 93/70/8/0
  night:
    hex: "#1A3263"
    cmyk: 100/82/22/32
  sky:
    hex: "#9DBBD6"
    cmyk: 38/17/6/0
  or:
    hex: "#F0B93A"
    cmyk: 4/28/88/0
  ochre:
    hex: "#C4822A"
    cmyk: 18/52/98/5
  vert:
    hex: "#2F7A55"
    cmyk: 82/30/78/14
  leaf:
    hex: "#8DB56B"
    cmyk: 49/12/72/0
  flesh:
    hex: "#F9DFC2"
    cmyk: 1/14/24/0
  blush:
    hex: "#F3C5A6"
    cmyk: 2/26/34/0
  shadow:
    hex: "#EBAE8E"
    cmyk: 5/37/43/0
  sienna:
    hex: "#A4683C"
    cmyk: 26/60/82/14
  umber:
    hex: "#6E3F26"
    cmyk: 35/72/85/42
  steel:
    hex: "#D3D6D2"
    cmyk: 17/10/14/0
  # What the booklet and the box take from it.
  paper: $vellum
  accent: $ochre
  heading: $murrey
  ground: $night

strings:
  index-j: J
  index-q: Q
  index-k: K
  index-a: A
  index-joker: Joker

  # The four houses, and the blazon of each one's arms.
  house-hearts: Hearts, of the rose
  arms-hearts: Gules, a lion rampant Or armed and langued azure.
  house-spades: Spades, of the lily
  arms-spades: Sable, a falcon close argent belled Or.
  house-diamonds: Diamonds, of the pomegranate
  arms-diamonds: Or, a wyvern gules.
  house-clubs: Clubs, of the oak
  arms-clubs: Vert, a stag springing argent attired Or.

  decrees-of-play: Of play
  decree-tide: "**The Turning Tide.** An 8 turns the direction of play round."
  decree-stocks: "**The Stocks.** A 7 makes the next player miss a turn."
  decree-headsman: "**The Headsman.** A 10 wins the round at once, as a 2 does."
  decree-full-court: "**Full Court.** Four of a kind may be played."
  decree-joust: "**The Joust.** An equal rank may follow, except in a run."
  decree-taxes: "**Heavy Taxes.** Every tribute is one card more."
  decrees-of-manners: Of manners
  decree-cupbearer: "**The Cupbearer.** The Peasant keeps every cup filled."
  decree-royal-we: "**The Royal We.** The King says “we”. Nobody says “I”."
  decree-lament: "**The Lament.** Whoever passes must sigh and blame the harvest."
  decree-homage: "**Homage.** Thank the King for beating your cards."

  motto: Fortune’s wheel turns every game
  blurb: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
  colophon: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.

sets:
  playing:
    template: playing.svg.j2
    back: back.svg.j2
    each:
      suit: [hearts, spades, diamonds, clubs]
      rank: [a, 2, 3, 4, 5, 6, 7, 8, 9, 10, j, q, k]
    cards:
      - id: joker-1
        template: joker.svg.j2
        color: gules
      - id: joker-2
        template: joker.svg.j2
        color: night

  table:
    back: back.svg.j2
    translate:
      - title
    cards:
      - id: king
        template: rank.svg.j2
        title: King
        text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      - id: peasant
        template: rank.svg.j2
        title: Peasant
        text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      - id: ideas
        template: ideas.svg.j2
        title: Ideas for the King
        of-play:
          - tide
          - stocks
          - headsman
          - full-court
          - joust
          - taxes
        of-manners:
          - cupbearer
          - royal-we
          - lament
          - homage
      - id: rules-1
        template: rules.svg.j2
        title: Playing a Round
        text: |
          **Aim.** Be first to empty your hand.
          **Ranks** rise 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2. Suits do not count.
          **Deal** equal hands, without Jokers. Set any spare cards aside. Play clockwise.
          **Lead** 1, 2 or 3 cards of one rank.
          **Follow** with as many of a higher rank, or pass and sit out the round.
          **Runs.** If your play makes three ranks in a row, you may call a run: now only the next rank will do.
          **A 2** wins the round at once. Otherwise the last player left in wins, and may first go on beating their own play.
      - id: rules-2
        template: rules.svg.j2
        title: Crown & Tribute
        text: |
          **The next round** is led by the winner or, if they are out of cards, by their left neighbour.
          **The first game** is led by whoever holds the 3 of clubs or, if it was set aside, by the first to put down a 3.
          **Ranking.** First out of cards is King. Last is Peasant.
          **Decree.** The new King makes one rule, of play or of manners. Decrees pile up, and bind even their makers.
          **Later games.** The Peasant shuffles, deals and, after the tribute, leads.
          **Tribute.** The Peasant gives the King their 2 highest cards, and gets any 2 back. With 4 or more players, second-last and second do the same with 1 card.
