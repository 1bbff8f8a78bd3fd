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
  colophon: An unofficial edition, with original text and art. The Committee accepts no responsibility for anything said after the port.
  adults: For adults

sets:
  white:
    cards: white.yaml
  black:
    cards: black.yaml

# A card is tagged `adult` (sex, innuendo, drunkenness, drugs) or `cruel` if it is so in any language.
selections:
  starter:
    title: A First Evening
    where:
      tags: starter
  family:
    title: Family Edition
    without:
      tags: [adult, cruel]
