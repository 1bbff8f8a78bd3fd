format: 1
title: Gentlemen’s Cards
language: en
rules: gentlemens-cards
players: 3-15
card:
  size: 63x88mm

colors:
  ink:
    hex: "#16161A"
    cmyk: 0/0/0/100
  accent:
    hex: "#B8924A"
    cmyk: 25/38/80/6

strings:
  motto: A game for people who should know better
  blurb: One member asks a delicate question. The rest give answers that would get them thrown out of any decent club. The worst of you wins.
  colophon: An unofficial edition, with original text and art. For adults. The Committee accepts no responsibility for anything said after the port.

sets:
  white:
    cards: white.yaml
  black:
    cards: black.yaml
